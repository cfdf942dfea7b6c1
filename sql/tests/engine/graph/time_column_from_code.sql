-- A table's time column is the one by which its task deletes a window, whatever its key and defaults suggest.
create table invoice (due date primary key, day date default current_date, amount int);
create procedure build_invoice(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from invoice where day >= p_from and day < p_to;
  insert into invoice select day + 30, day, amount from sale_daily where day >= p_from and day < p_to;
$$;
select etl.register_task('INVOICE', 'sales', 'ADS', 'build_invoice', 'invoice', '{sale_daily}');
select etl.register_check('amount_is_set', 'INVOICE', 'not_null', columns => '{amount}');
call etl.run_stale('sales');
select test.expect_same($$select time_column from etl.catalog where table_name = 'public.invoice'$$,
  $$select 'day' as time_column$$);

insert into sale values ('2026-03-06 10:00Z', null);
select test.expect_error($$call etl.run_stale('sales')$$, 'amount_is_set');
