select model('dm.copy', 'select id, amount from app.orders');
call expect_rows('dm.copy', '(1,10) (2,20) (3,40)');

drop table app.orders;
select test.expect_none($$select * from shop_state where state = 'fresh'$$);
select test.expect_error($$call etl.run_stale('shop')$$, 'app.orders');
select meta.review_models('shop');
create table app.orders as select 7 as id, 1 as amount;
call expect_rows('dm.copy', '(7,1)');
insert into app.orders values (8, 2);
call expect_rows('dm.copy', '(7,1) (8,2)');

-- A loader swaps in a new table.
create table app.loaded as select 9 as id, 3 as amount;
alter table app.orders rename to former;
alter table app.loaded rename to orders;
call expect_rows('dm.copy', '(9,3)');
update app.orders set amount = 4;
call expect_rows('dm.copy', '(9,4)');
