create or replace function ods.behavior_partitions(p_from date, p_to date, out days date[], out first_ts bigint, out end_ts bigint)
language sql stable set search_path = '' as $$
  select array(select distinct d.dt from ods.ods_behavior_file_day as d where d.first_ts < b.end_ts and d.last_ts >= b.first_ts), b.first_ts, b.end_ts
  from etl.sites as s,
    lateral (select extract(epoch from etl.day_start(p_from, s.time_zone, s.day_start))::bigint,
      extract(epoch from etl.day_start(p_to, s.time_zone, s.day_start))::bigint) as b (first_ts, end_ts)
  where s.pipeline = 'behavior'
$$;
comment on function ods.behavior_partitions is
  'The bounds of a window as ts, and the values of dt under which ODS holds its events: its own days, unless the calendar has changed since they landed.';
