-- A table that is both watched and filled by a task is read after that task, whatever the codes' order.
create view totalled as table sale_daily;
select etl.watch('sale_daily', 'day');
select etl.register_task('A_TOTAL', 'sales', 'ADS', 'build_total', 'total', '{sale_daily}', 'snapshot');
call etl.run_stale('sales');
select test.expect_same('total', 'select 3 as amount');
select test.expect_none($$select task_code from etl.stale where pipeline = 'sales'$$);
