-- A task's table stands for the task.
create table sale_total (amount int);
create procedure build_sale_total(p_site_id bigint) language sql as $$
  delete from sale_total;
  insert into sale_total select sum(amount) from sale_daily;
$$;
select etl.register_task('SALE_TOTAL', 'sales', 'ADS', 'build_sale_total', 'sale_total', '{public.sale_daily}', 'snapshot');

insert into sale values (null, '2026-03-01', 1), (null, '2026-03-05', 2);
call etl.run_stale('sales');
select test.expect_same('sale_total', 'select 3 as amount');
select test.expect_error($$select etl.drop_task('SALE_DAILY')$$, 'is read by SALE_TOTAL');
