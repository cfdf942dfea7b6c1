select test.expect_error($$select etl.register_copy('far.b', 'stg.b', '{id}')$$, 'far.b of the copy stg.b is no');
select test.expect_error($$select etl.register_copy('orders', 'stg.b', '{}')$$, 'the copy stg.b needs a key');
select test.expect_error($$select etl.register_copy('orders', 'stg.b', '{nr}')$$, 'column of public.orders "nr"');
select test.expect_error($$select etl.register_copy('orders', 'stg.b', '{id}', 'total')$$, 'date or time column');
select test.expect_error($$select etl.register_copy('orders', 'orders', '{id}')$$, 'cannot be its own source');
select test.expect_error($$select etl.register_copy('orders', 'meta.b', '{id}')$$, 'not for copies');
select test.expect_error($$select etl.register_history('orders', 'stg.orders', '{id}')$$, 'it is a copy');
create table mine as select 1 as id;
select test.expect_error($$select etl.register_copy('orders', 'mine', '{id}')$$, 'rows that Strata did not copy');

select run_copy();
select test.expect($$select * from etl.catalog where table_name = 'stg.orders'$$, $$
  layer | pipeline | task_code  | key_columns
  STG   | shop     | STG_ORDERS | {shop,id} $$);

select etl.drop_copy('stg.orders');
select test.expect_none('etl.copies');
call expect_equal();

-- Declared again, it goes on where it stopped.
select etl.register_copy('orders', 'stg.orders', '{shop,id}', 'updated_at', 'shop');
select test.expect('select run_copy()', e'run_copy \n 3 0 0 0');
