-- Under another zone the landed events move to its days and hours. In New York, 01:30 came twice on 5 November.
call test.land('a.csv', $$
  1 1 1 pv 2017-11-05 11:00:00
  1 1 1 pv 2017-11-05 13:30:00
  1 1 1 pv 2017-11-05 14:30:00
  1 1 1 pv 2017-11-06 12:59:59
$$);
call etl.run_stale('behavior');
select etl.add_site(0, 'behavior', 'America/New_York');
call etl.run_stale('behavior');

select test.expect('dws.dws_hourly_activity', $$
  dt         | event_hour | pv_count
  2017-11-04 | 23         | 1
  2017-11-05 | 1          | 2
  2017-11-05 | 23         | 1
$$);
select test.expect($$select * from dwd.reconcile_behavior('2017-11-01', '2017-11-10')$$, $$
  dt         | file_rows | ods_rows | dwd_rows
  2017-11-04 | 1         | 1        | 1
  2017-11-05 | 3         | 3        | 3
$$);
