insert into orders (shop, id) values ('north', null);
select test.expect_error('select run_copy()', 'public.orders has a row whose key column id is NULL');
update orders set id = 9 where id is null;
select test.expect_error('select run_copy()', 'public.orders has several rows with the same key (shop, id)');
delete from orders where total is null;
select run_copy();

-- Even a twin that equals the stored row.
insert into orders select * from orders where id = 10;
select test.expect_error('select run_copy()', 'several rows with the same key');
select test.expect('select count(*) from stg.orders', e'count \n 30');
