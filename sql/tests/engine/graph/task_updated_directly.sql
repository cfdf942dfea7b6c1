-- An update of a task's row counts like a declaration.
create or replace procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select sold_at::date, sum(amount) * coalesce(etl.param('rate')::int, 1) from sale
  where sold_at >= p_from and sold_at < p_to group by 1;
$$;
call etl.run_stale('sales');

update meta.etl_task_config set time_limit = '2 hours', params = params where task_code = 'SALE_DAILY';
select test.expect_none($$select from etl.stale where pipeline = 'sales'$$);

update meta.etl_task_config set params = '{"rate": 10}' where task_code = 'SALE_DAILY';
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'stale' as state$$);
call etl.run_stale('sales');
select test.expect_same('select sum(amount) as r from sale_daily', 'select 30 as r');

select test.expect_error($$update meta.etl_task_config set depends_on = '{nothing}' where task_code = 'SALE_DAILY'$$,
  'unknown dependency');
