-- Withdrawing the only file leaves every derived table empty.
call test.land('a.csv', $$
  1 1 1 buy 2017-11-01 10:00:00
  1 1 1 buy 2017-11-05 10:00:00
$$);
call etl.run_stale('behavior');
select test.expect('select count(*) from ads.ads_kpi_dashboard', e'count \n 2');

select ods.withdraw_behavior_file('a.csv');
call etl.run_stale('behavior');
select test.expect_none('table ' || name)
from meta.etl_task_config, unnest(targets) as name where pipeline = 'behavior' and name <> 'ods.ods_behavior_file';
select test.expect_error($$select ods.withdraw_behavior_file('a.csv')$$, 'no landed file has the name');

call test.land('b.csv', '1 1 1 pv 2017-11-01 10:00:00');
call test.land('b.csv', '2 1 1 pv 2017-11-01 10:00:00');
select test.expect_error($$select ods.withdraw_behavior_file('b.csv')$$, 'give one of these ids');
