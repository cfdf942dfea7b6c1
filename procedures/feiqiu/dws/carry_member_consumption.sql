create or replace procedure dws.carry_member_consumption(p_site_id bigint, p_before date)
language plpgsql set search_path = '' as $$
declare
  v_must_renew boolean :=
    dws.must_renew_carried(p_site_id, 'DWS_MEMBER_CONSUMPTION', 'DWS_MEMBER_VISIT', p_before);
begin
  if not v_must_renew
    and p_before = (select before_date from dws.dws_member_consumption_carried where site_id = p_site_id limit 1)
  then
    return;
  end if;

  delete from dws.dws_member_consumption_carried where site_id = p_site_id;

  insert into dws.dws_member_consumption_carried (site_id, member_id, before_date, first_visit_date, last_visit_date, visit_days, consume_amount)
  select site_id, member_id, p_before,
    min(day) filter (where is_visit), max(day) filter (where is_visit), count(*) filter (where is_visit), sum(gross_amount)
  from dws.v_member_day
  where site_id = p_site_id and day < p_before
  group by site_id, member_id;
end $$;
comment on procedure dws.carry_member_consumption is 'Adds up the members'' sales before a day, unless that day and those sales are as they were the last time.';
