-- Lines take their time from their order, and notes from their line.
create table line (line_id integer primary key, order_id integer references orders on delete cascade on update cascade);
create table note (line_id integer references line on delete cascade, body text);
insert into line values (10, 1), (20, 2), (30, 3);
select test.expect_error($$select etl.watch('note', parent => 'line')$$, 'has no time to give');
select etl.watch('line', parent => 'orders'), etl.watch('note', parent => 'line');
select test.expect_error($$select etl.watch('orders', parent => 'note')$$, 'cannot take its time from itself');
select read_by_day('line');
call expect_redone('03-01, 03-02, 03-03');

-- One new order with its lines is one window.
insert into orders values (4, '2026-03-04 12:00Z', 1);
insert into line values (40, 4), (41, 4);
call expect_redone('03-04');
select test.expect($$select count(*) from etl.runs where request_id = (select max(request_id) from etl.requests)$$,
  'count
  1');

update line set order_id = 2 where line_id = 10;
call expect_redone('03-01, 03-02');
update orders set ordered_at = '2026-03-07 12:00Z' where order_id = 3;
call expect_redone('03-03, 03-07');

-- The line's old day is still redone when its order has moved or gone by the time that the log is read.
delete from line where line_id = 41;
update orders set ordered_at = '2026-03-08 12:00Z' where order_id = 4;
call expect_redone('03-04, 03-08');
delete from orders where order_id = 4;
call expect_redone('03-08');
insert into line values (50, null);
call expect_redone('nothing');

insert into note values (20, 'a'), (30, 'b');
select read_by_day('note');
call etl.run_stale('shop');
delete from redone;
update note set body = 'c' where line_id = 30;
call expect_redone('03-07');
update line set order_id = 1 where line_id = 30;
call expect_redone('03-01, 03-07');
delete from orders where order_id = 2;
call expect_redone('03-02');
