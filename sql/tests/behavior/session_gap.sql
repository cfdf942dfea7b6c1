-- Another gap restates the days that are built.
call test.land('a.csv', $$
  1 11 5 pv 2017-11-26 10:00:00
  1 11 5 pv 2017-11-26 10:10:00
  1 11 5 pv 2017-11-26 10:30:00
$$);
call etl.run_stale('behavior');
select test.expect('dws.dws_user_daily', e'session_count \n 1');

update dwd.cfg_behavior_session set gap_minutes = 10;
call etl.run_stale('behavior');
select test.expect('dws.dws_user_daily', e'session_count \n 2');
