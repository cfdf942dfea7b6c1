-- A statement of many rows logs their quarters of an hour, each once.
insert into orders select n, timestamptz '2026-03-05 23:50Z' + n * interval '1 s', 1
  from generate_series(10, 1000) as n;
select test.expect('logged', 'row_count
  2');
call expect_redone('03-05, 03-06');
update orders set amount = 1 + (order_id >= 600)::integer;
call expect_redone('03-06');
delete from orders where order_id between 10 and 599;
call expect_redone('03-05');

-- One of over 100,000 keys leaves them out, and one of as many parents says only that anything may have changed.
create table line (order_id integer, item integer);
select etl.watch('line', key_column => 'item', parent => 'orders', parent_column => 'order_id'), read_by_day('line');
select etl.register_task('BY_ITEM', 'shop', 'DWS', 'note_keys', depends_on => '{line}', grain => 'keys');
call etl.run_stale('shop');
delete from redone;
insert into line select 2, n from generate_series(1, 100001) as n;
call expect_redone('03-02, key all');
insert into line select n, 1 from generate_series(1, 100001) as n;
call expect_redone('03-01, 03-02, 03-03, 03-05, 03-06, key all');

-- An update is logged row by row. Of over 100,000 such rows, the days are kept and the keys left out.
update line set item = 7 where order_id = 3;
call expect_redone('03-03, key 1, key 7');
update line set item = -item where order_id = 2;
call expect_redone('03-02, key all');
