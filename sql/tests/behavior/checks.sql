-- Each check notices the fault that it is there for.
select set_config('test.lines', repeat(e'1 1 1 pv 2017-11-01 10:00:00\n', 102) || '2 2 1 pv 2017-11-01 10:00:00', true);
call test.land('a.csv', current_setting('test.lines'));
call etl.run_stale('behavior');
select test.expect('select * from etl.check_results where not passed', e'check_name | status \n behavior_few_duplicates | WARN');

delete from dws.dws_user_daily where user_id = 2;
update dws.dws_item_tally set item_ids = array_remove(item_ids, 2);
select test.expect($$select * from etl.run_checks('behavior') where open_failures > 0$$,
  e'check_name \n behavior_few_duplicates \n behavior_user_totals \n behavior_item_totals');

delete from ods.ods_user_behavior_di where user_id = 2;
select test.expect_error($$select etl.run_task('DWD_USER_BEHAVIOR_DI', 0, '2017-11-01', '2017-11-02')$$, 'behavior_rows_reconcile');
