create or replace procedure dws.build_trips_rolling(p_site_id bigint, p_from date, p_to date)
language plpgsql as $$
begin
  delete from dws.dws_trips_rolling where stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_trips_rolling (stat_date, trip_count_7d, fares_7d)
  with daily as (
    select biz_date, count(*) as trips, sum(fare) as fares
    from dwd.dwd_trip
    where biz_date >= p_from - 6 and biz_date < p_to
    group by biz_date
  )
  select biz_date + later, sum(trips), sum(fares)
  from daily, generate_series(0, 6) as later
  where biz_date + later >= p_from and biz_date + later < p_to
  group by 1;
end $$;

-- The reach says that a changed day makes the next six stale too.
select etl.register_task(
  code => 'DWS_TRIPS_ROLLING', pipeline => 'bikes', layer => 'DWS',
  procedure => 'dws.build_trips_rolling', target => 'dws.dws_trips_rolling', depends_on => array['DWD_TRIP'], reach => '{"DWD_TRIP": 6}');
