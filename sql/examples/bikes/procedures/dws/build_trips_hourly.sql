-- A trip counts for the district that its station was in at the time.
create or replace procedure dws.build_trips_hourly(p_site_id bigint, p_from timestamptz, p_to timestamptz)
language plpgsql as $$
begin
  delete from dws.dws_trips_hourly where hour_start >= p_from and hour_start < p_to;

  insert into dws.dws_trips_hourly (hour_start, district, trip_count, fares)
  select date_bin('1 hour', t.started_at, p_from), coalesce(s.district, 'unknown'), count(*), sum(t.fare)
  from dwd.dwd_trip as t
  left join dwd.dim_station as s on s.station_id = t.station_id and t.started_at >= s.valid_from and t.started_at < s.valid_to
  where t.started_at >= p_from and t.started_at < p_to
  group by 1, 2;
end $$;

select etl.register_task(
  code => 'DWS_TRIPS_HOURLY', pipeline => 'bikes', layer => 'DWS', grain => 'hour',
  procedure => 'dws.build_trips_hourly', target => 'dws.dws_trips_hourly', depends_on => array['DWD_TRIP', 'DIM_STATION']);

-- A check blocks by default: a window that fails it is rolled back, and keeps the rows it had.
select etl.register_check(
  name => 'hourly_fares_are_not_negative', task => 'DWS_TRIPS_HOURLY', kind => 'custom_sql',
  query => 'select * from dws.dws_trips_hourly where hour_start >= p_from and hour_start < p_to and fares < 0',
  description => 'an hour''s fares are negative');
