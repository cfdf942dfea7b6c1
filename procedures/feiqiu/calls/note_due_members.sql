-- Each as-of day is noted once. After a first load or an outage, one day of each missed week stands in, 8 weeks back.
create or replace procedure dws.note_due_members(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_as_of date := dws.as_of_day(p_site_id);
  v_first_visit date := (select min(visit_date) from dws.dws_member_visit_detail where site_id = p_site_id);
  v_days date[];
begin
  with noted as (
    insert into dws.dws_member_due_day (site_id, stat_date)
    select p_site_id, day from generate_series(0, 8) as weeks, lateral (select v_as_of - 7 * weeks) as d (day)
    where day > v_first_visit and not exists (
      select from dws.dws_member_due_day
      where site_id = p_site_id and stat_date between day - case weeks when 0 then 0 else 6 end and day)
    returning stat_date)
  select array_agg(stat_date) into v_days from noted;
  if v_days is null then
    return;
  end if;

  insert into dws.dws_member_due as d (site_id, member_id, last_visit_date, due_date)
  select p_site_id, member_id, coalesce(day - days_since_visit, '-infinity'), min(day)
  from unnest(v_days) as day, dws.due_members(p_site_id, day)
  group by 2, 3
  on conflict (site_id, member_id, last_visit_date) do update set due_date = excluded.due_date
  where excluded.due_date < d.due_date;
end $$;
comment on procedure dws.note_due_members is 'Remembers who is due for a call, for dws.call_results.';

-- It has no target, since a rebuild must not forget who was due.
select etl.register_task(
  code => 'DWS_MEMBER_DUE', pipeline => 'feiqiu', layer => 'INDEX', grain => 'snapshot',
  procedure => 'dws.note_due_members',
  depends_on => array[
    'DWS_WINBACK_INDEX', 'DWS_NEWCONV_INDEX', 'DWS_MEMBER_VISIT', 'DWS_BUILD_ORDER_SUMMARY', 'DWD_RECHARGE_ORDER',
    'DIM_MEMBER_CARD_ACCOUNT', 'dws.cfg_card_type', 'dws.cfg_display_score', 'dws.cfg_index_parameters']);
