-- A task that was dropped and is declared again redoes what it had built, also where its source has no rows any more.
call etl.run_stale('sales');
select etl.drop_task('SALE_DAILY'), etl.unwatch('sale');
delete from sale where amount = 1;

select etl.watch('sale', 'sold_at');
select etl.register_task('SALE_DAILY', 'sales', 'DWS', 'build_sale_daily', 'sale_daily', '{sale}');
call etl.run_stale('sales');
select test.expect_same('sale_daily', $$select date '2026-03-05' as day, 2 as amount$$);
