-- A task that takes over a dropped one's table also redoes the days that have lost their rows.
call etl.run_stale('sales');
delete from sale where amount = 1;
select etl.drop_task('SALE_DAILY');
select etl.register_task('SALES_BY_DAY', 'sales', 'DWS', 'build_sale_daily', 'sale_daily', '{sale}');
call etl.run_stale('sales');
select test.expect_same('sale_daily', $$select date '2026-03-05' as day, 2 as amount$$);
