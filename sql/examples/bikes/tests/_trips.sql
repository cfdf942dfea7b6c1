-- Three trips from station 10, as a fetch would land them.
select test.given('ods.trips', $$
  record_key | payload
  1          | {"id": 1, "stationId": 10, "startedAt": "2026-03-01 08:15:00", "fare": 2.5}
  2          | {"id": 2, "stationId": 10, "startedAt": "2026-03-01 08:45:00", "fare": 4}
  3          | {"id": 3, "stationId": 10, "startedAt": "2026-03-07 23:59:59", "fare": 3}
$$);
select etl.mark_stale('DWD_TRIP');
call etl.run_stale('bikes');
