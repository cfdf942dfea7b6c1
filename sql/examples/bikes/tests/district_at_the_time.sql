-- A late report that a station moved changes only the trips after the move.
select test.given('public.station_changes', $$
  station_id | changed_at          | district
  10         | 2026-01-01 00:00+01 | Harbour
  10         | 2026-03-01 08:30+01 | Centre
$$);
call etl.run_stale('bikes');

select test.expect('dws.dws_trips_hourly', $$
  hour_start          | district | trip_count | fares
  2026-03-01 08:00+01 | Harbour  | 1          | 2.5
  2026-03-01 08:00+01 | Centre   | 1          | 4
  2026-03-07 23:00+01 | Centre   | 1          | 3
$$);
