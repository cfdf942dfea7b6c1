-- What fires no trigger redoes everything, days that were never built included, with no further call.
alter table orders disable trigger user;
insert into orders values (4, '2026-03-04 12:00Z', 1);
alter table orders enable trigger user;
call expect_redone('03-01, 03-02, 03-03, 03-04');

create table new_orders (like orders);
insert into new_orders values (5, '2026-03-05 12:00Z', 1);
alter table orders rename to old_orders;
alter table new_orders rename to orders;
delete from old_orders;
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05');

-- A request that is worked in place adds no trigger, so it redoes everything for as long as one is lacking.
alter table orders disable trigger user;
call etl.run_stale('shop');
delete from redone;
insert into orders values (6, '2026-03-06 12:00Z', 1);
call etl.run_stale('shop');
select test.expect('select count(*) from redone', 'count
  6');

drop table orders;
select test.expect('unnoticed', 'message
  changes to public.orders go unnoticed: there is no such table, or it may not be reached');
