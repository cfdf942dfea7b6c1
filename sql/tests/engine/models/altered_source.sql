-- No trigger fires for any of these, and the application's writes succeed throughout.
select model('dm.spent', 'select customer, sum(amount) from app.orders group by 1');
call expect_rows('dm.spent', '(1,50) (2,20)');

alter table app.orders alter amount type integer using amount + 1;
call expect_rows('dm.spent', '(1,52) (2,21)');

alter table app.orders alter customer type text using 'c' || customer;
insert into app.orders values (4, 'c2', null, 1);
call expect_rows('dm.spent', '(c1,52) (c2,22)');

alter table app.orders drop amount, add amount integer default 1;
call expect_rows('dm.spent', '(c1,2) (c2,2)');

alter table app.orders add net integer default 3;
call expect_rows('dm.spent', '(c1,2) (c2,2)');
alter table app.orders rename amount to gross;
alter table app.orders rename net to amount;
call expect_rows('dm.spent', '(c1,6) (c2,6)');

alter table app.orders rename customer to buyer;
delete from app.orders where id = 1;
select test.expect_error($$call etl.run_stale('shop')$$, '"customer" does not exist');
select meta.review_models('shop');
select test.expect_none($$select * from shop_state where state = 'fresh'$$);
alter table app.orders rename buyer to customer;
call expect_rows('dm.spent', '(c1,3) (c2,6)');

alter table app.orders drop customer;
delete from app.orders where id = 2;
select test.expect_error($$call etl.run_stale('shop')$$, '"customer" does not exist');
select model('dm.spent', 'select sum(amount) from app.orders');
call expect_rows('dm.spent', '(6)');
