-- Each kind of write redoes the days of its old and new rows, and no other.
insert into orders values (4, '2026-03-04 00:00Z', 1), (5, '2026-03-05 23:59:59.999999Z', 1);
call expect_redone('03-04, 03-05');
update orders set amount = 2 where order_id = 1;
call expect_redone('03-01');
update orders set ordered_at = '2026-03-09 12:00Z' where order_id = 1;
call expect_redone('03-01, 03-09');
update orders set amount = 2 where order_id <= 3;
call expect_redone('03-02, 03-03');
delete from orders where order_id = 5;
call expect_redone('03-05');

update orders set amount = amount;
update orders set amount = amount where order_id = 1;
update orders set amount = 0 where false;
delete from orders where false;
insert into orders select * from orders on conflict do nothing;
select test.expect_none('logged');

insert into orders values (2, '2026-03-06 12:00Z', 1), (7, '2026-03-07 12:00Z', 1)
on conflict (order_id) do update set ordered_at = excluded.ordered_at;
call expect_redone('03-02, 03-06, 03-07');

merge into orders using (values (3), (4), (8)) as s (id) on order_id = id
when matched and id = 3 then delete
when matched then update set amount = 9
when not matched then insert values (id, '2026-03-08 12:00Z', 1);
call expect_redone('03-03, 03-04, 03-08');

with moved as (delete from orders where order_id = 8 returning *)
insert into orders select order_id, ordered_at + interval '2 days', amount from moved;
call expect_redone('03-08, 03-10');

savepoint undone;
delete from orders;
rollback to undone;
call expect_redone('nothing');
select test.expect_none('logged');
