-- A write succeeds whatever is done to the columns. Everything is redone once, and then single days again.
alter table orders add remark text default 'none';
update orders set amount = 2 where order_id = 1;
call expect_redone('03-01');

alter table orders rename ordered_at to placed_at;
insert into orders values (4, '2026-03-04 12:00Z', 1);
call expect_redone('03-01, 03-02, 03-03, 03-04');
update orders set amount = 3 where order_id = 1;
call expect_redone('03-01');

alter table orders alter placed_at type date;
update orders set amount = 4 where order_id = 1;
call expect_redone('03-01, 03-02, 03-03, 03-04');
update orders set amount = 5 where order_id = 1;
call expect_redone('03-01');

alter table orders alter amount type integer using amount + 1;
call expect_redone('03-01, 03-02, 03-03, 03-04');

-- Another column takes the name.
alter table orders add paid_at date default '2026-03-05';
alter table orders rename placed_at to was_placed_at;
alter table orders rename paid_at to placed_at;
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05');
update orders set amount = 0 where order_id = 1;
call expect_redone('03-05');
select test.expect_none('unnoticed');

alter table orders alter placed_at type text;
insert into orders (order_id, placed_at) values (5, 'soon');
select test.expect('unnoticed', 'message
  changes to public.orders go unnoticed: it has no date or time column placed_at');
alter table orders drop placed_at;
insert into orders (order_id, was_placed_at) values (6, '2026-03-06');
call etl.run_stale('shop');
update orders set amount = 7;
delete from orders where order_id = 5;
call etl.run_stale('shop');
select test.expect($$select state from etl.status where pipeline = 'shop'$$, 'state
  stale');

delete from redone;
select etl.watch('orders', 'was_placed_at');
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05, 03-06');
select test.expect_none('unnoticed');
