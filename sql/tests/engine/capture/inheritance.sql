-- A child's rows are its parent's too.
create table archive (like orders);
insert into archive values (4, '2026-03-04 12:00Z', 1);
alter table archive inherit orders;
call expect_redone('03-01, 03-02, 03-03, 03-04');
insert into archive values (5, '2026-03-05 12:00Z', 1);
call expect_redone('03-05');
update orders set amount = 2 where order_id in (1, 4);
call expect_redone('03-01, 03-04');

-- A watched child is also written through its parent.
select etl.drop_task('BY_DAY'), etl.unwatch('orders'), etl.watch('archive', 'ordered_at'), read_by_day('archive');
call expect_redone('03-04, 03-05');
delete from orders where order_id in (2, 5);
call expect_redone('03-05');
