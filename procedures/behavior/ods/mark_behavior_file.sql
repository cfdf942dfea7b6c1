create or replace procedure ods.mark_behavior_file(p_file_id integer)
language sql set search_path = '' as $$
  select etl.mark_changed('ODS_USER_BEHAVIOR_DI', 0,
    etl.business_day(to_timestamp(d.first_ts), s.time_zone, s.day_start),
    etl.business_day(to_timestamp(d.last_ts), s.time_zone, s.day_start) + 1)
  from ods.ods_behavior_file_day as d, etl.sites as s
  where d.file_id = p_file_id and s.pipeline = 'behavior';
$$;
comment on procedure ods.mark_behavior_file is 'Makes the days on which a file has events stale.';
