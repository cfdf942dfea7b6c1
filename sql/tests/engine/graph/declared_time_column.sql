-- Checks go by the time column that the task declares for its table, and else by the first date in the key.
create table shipped (due date, day date, primary key (due, day));
create procedure build_shipped(p_site_id bigint, p_from date, p_to date) language sql as $$
  insert into shipped select day + 30, day from sale_daily where day >= p_from and day < p_to on conflict do nothing;
$$;
select etl.register_task('SHIPPED', 'sales', 'ADS', 'build_shipped', 'shipped', '{sale_daily}');
select etl.register_check('each_day_ships', 'SHIPPED', 'row_count');
select test.expect_same($$select time_column, key_columns from etl.catalog where table_name = 'public.shipped'$$,
  $$select 'due' as time_column, '{due,day}'::text[] as key_columns$$);
select test.expect_error($$call etl.run_stale('sales')$$, 'public.shipped has 0 rows');

select etl.register_task('SHIPPED', 'sales', 'ADS', 'build_shipped', 'shipped', '{sale_daily}', time_column => 'day');
call etl.run_stale('sales');
select test.expect_same('select count(*) from shipped', 'select 2 as count');
select test.expect_error($$select etl.register_task('SHIPPED', 'sales', 'ADS', 'build_shipped', 'shipped', time_column => 'at')$$,
  'unknown date or time column of public.shipped "at": choose from day, due');
