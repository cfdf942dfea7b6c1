create or replace view ads.v_console_days_with_events as
select
  (select range_agg(daterange(dt, dt + 1)) from ads.ads_kpi_dashboard
   where dt < (select etl.today('behavior'))) as complete_days,
  (select to_timestamp(max(last_ts)) from ods.ods_behavior_file_day
   where dt <= (select day from ads.v_console_as_of_day)) as data_through,
  exists (select from etl.stale where pipeline = 'behavior') as is_updating;
comment on view ads.v_console_days_with_events is
  'One row: the days that are over and have events, the last event of the as-of day, and whether work is outstanding.';
