create view set_aside as select value, reason from etl.rejects where entity = 'stg.orders';

-- In a first copy, wherever its pieces end.
insert into orders (shop, id) select 'north', null from generate_series(1, 8);
insert into orders (shop, id) values ('north', 9), (null, 1);
select run_copy();
select test.expect_same('select o::text from stg.orders as o',
  $$select o::text from orders as o where total is not null and (shop, id) <> ('north', 9)$$);
select test.expect('set_aside', '
  value           | reason
  ["north", null] | the key has a NULL
  [null, 1]       | the key has a NULL
  ["north", 9]    | several rows have this key');

-- Mended rows load, and their rejects go.
delete from orders where total is null;
call let_a_day_pass();
select run_copy();
call expect_equal();
select test.expect_none('set_aside');

-- A key that comes to be shared keeps its stored row, and other changes go on.
insert into orders (shop, id, total) values ('north', 10, 99);
update orders set total = 77 where id = 10 and shop = '';
select run_copy(), run_copy();
call let_a_day_pass();
select run_copy();
select test.expect($$select shop = '' as is_other, total from stg.orders where id = 10 and shop in ('', 'north')$$, '
  is_other | total
  true     | 77.00
  false    | 10.00');
select test.expect('set_aside', e'value \n ["north", 10]');

-- If most rows share theirs, the key is wrong.
insert into orders table orders;
call let_a_day_pass();
select test.expect_error('select run_copy()', 'public.orders has several rows with the same key (shop, id): 62 of the 62');
select test.expect('select count(*) from stg.orders', e'count \n 30');
