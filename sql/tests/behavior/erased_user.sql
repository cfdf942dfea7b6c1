-- An erased user leaves every table, and the days still reconcile with their files.
call test.land('a.csv', $$
  7 1 1 pv  2017-11-25 10:00:00
  7 1 1 buy 2017-11-26 10:00:00
  8 1 1 pv  2017-11-25 11:00:00
$$);
call etl.run_stale('behavior');
select test.expect($$select records from etl.erase_person('user', '7')$$, E'records \n 2');

call test.land('b.csv', $$
  7 2 1 pv  2017-11-25 12:00:00
  8 2 1 pv  2017-11-25 12:00:00
$$);
call ods.drop_erased_users(currval(pg_get_serial_sequence('ods.ods_behavior_file', 'file_id'))::integer);
call etl.run_stale('behavior');

select test.expect($$
  select user_id from ods.ods_user_behavior_di union select user_id from dwd.dwd_behavior_trail
  union select user_id from dws.dws_user_daily union select user_id from ads.ads_user_cohort
  union select user_id from ads.ads_user_feature_wide$$, E'user_id \n 8');
select test.expect($$select * from dwd.reconcile_behavior('2017-11-25', '2017-11-27')$$, $$
  dt         | file_rows | ods_rows | dwd_rows
  2017-11-25 | 2         | 2        | 2
$$);
select test.expect_error($$select etl.erase_person('user', '008')$$, 'plain number');
