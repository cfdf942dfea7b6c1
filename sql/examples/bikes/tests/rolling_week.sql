-- A trip counts on its own day and on the next six.
select test.expect($$select * from dws.dws_trips_rolling where stat_date between '2026-03-06' and '2026-03-08'$$, $$
  stat_date  | trip_count_7d | fares_7d
  2026-03-06 | 2             | 6.5
  2026-03-07 | 3             | 9.5
  2026-03-08 | 1             | 3
$$);
