create or replace function dws.call_results(site_id bigint, first_day date, last_day date)
returns table (
  member_id bigint, due_date date, called_at timestamptz, counted_until date, is_over boolean,
  came_back_on date, spent numeric)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off as $$
#variable_conflict use_variable
declare
  c_days constant integer := 14;
  v_site etl.sites := (select s from etl.sites as s where s.pipeline = 'feiqiu' and s.site_id = site_id);
  v_chain bigint[] := (select c.site_ids from dws.v_site_chain as c where c.site_id = site_id);
  v_as_of date := dws.as_of_day(site_id);
  -- As JSON, since Citus does not correlate the coordinator's tables with the nodes'.
  v_due jsonb := (
    select jsonb_agg(due)
    from (
      select d.member_id, d.last_visit_date, d.due_date, min(c.called_at) as called_at
      from dws.dws_member_due as d
      -- A day that stood in for its week may be noted up to 7 days after a call.
      left join dws.dws_member_call as c on c.site_id = any (v_chain) and c.member_id = d.member_id
        and c.called_at >= etl.day_start(greatest(d.due_date - 7, d.last_visit_date + 1), v_site.time_zone,
          v_site.day_start)
      where d.site_id = site_id and d.due_date between first_day and last_day
      group by d.member_id, d.last_visit_date, d.due_date) as due);
begin
  return query
  with due as materialized (
    select * from jsonb_to_recordset(v_due)
      as d (member_id bigint, last_visit_date date, due_date date, called_at timestamptz)
  ), moved as materialized ( -- The call list leaves out who has been to a sister hall meanwhile.
    select distinct d.member_id, d.due_date
    from due as d join dws.dws_member_visit_detail as v
      on v.member_id = d.member_id and v.visit_date > d.last_visit_date and v.visit_date <= d.due_date and v.is_visit
    where v.site_id = any (array_remove(v_chain, site_id))
  )
  select d.member_id, d.due_date, call.at, counted.day + c_days, counted.day + c_days < v_as_of,
    case when back.visit_date <= counted.day + c_days then back.visit_date end,
    dws.cents((
      select sum(v.gross_amount) from dws.dws_member_visit_detail as v
      where v.site_id = site_id and v.member_id = d.member_id
        and v.visit_date between back.visit_date and counted.day + c_days))
  from due as d
  left join lateral (
    select v.visit_date, v.pay_time from dws.dws_member_visit_detail as v
    where v.site_id = site_id and v.member_id = d.member_id and v.visit_date > d.last_visit_date and v.is_visit
    order by v.visit_date, v.pay_time limit 1) as back on true
  -- A call after their return belongs to no absence, or to a later one.
  cross join lateral (select case when d.called_at < coalesce(back.pay_time, 'infinity') then d.called_at end)
    as call (at)
  cross join lateral (select coalesce(etl.business_day(call.at, v_site.time_zone, v_site.day_start), d.due_date))
    as counted (day)
  where (d.member_id, d.due_date) not in (select * from moved)
    and coalesce(back.visit_date >= d.due_date, true); -- Late data may show that they were not away.
end $$;
comment on function dws.call_results is
  'One row per member who became due for a call in a period: whether they were called, and whether they came back and '
  'what they spent within 14 days of the call, or else of becoming due. is_over says that those days have passed.';
