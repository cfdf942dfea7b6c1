-- A run counts the rows that it wrote into partitions at any depth.
create table nested (day date, amount int) partition by range (day);
create table nested_any partition of nested default partition by list (amount);
create table nested_leaf partition of nested_any default;
create procedure build_nested(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from nested where day >= p_from and day < p_to;
  insert into nested select day, amount from sale_daily where day >= p_from and day < p_to;
$$;
select etl.register_task('NESTED', 'sales', 'ADS', 'build_nested', 'nested', '{sale_daily}');
call etl.run_stale('sales');
select test.expect_same($$select sum(loaded_count) from etl.runs where task_code = 'NESTED'$$, 'select 2 as sum');
