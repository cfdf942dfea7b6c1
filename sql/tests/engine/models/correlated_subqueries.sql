create table app.lines (order_id integer, quantity integer);
insert into app.lines values (1, 1), (1, 2), (3, 4);
select model('dm.items', 'select id, (select sum(quantity) from app.lines where order_id = o.id) from app.orders as o');
select model('dm.daily', $$
  select at::date as day, sum((select count(*) from app.lines where o.id = order_id))
  from app.orders as o group by 1$$);
select model('dm.earlier', 'select id, (select count(*) from app.lines where order_id < o.id) from app.orders as o');
select test.expect($$select model, traced_by from tracing where source = 'app.lines'$$, 'model | traced_by
  dm.items   | id
  dm.daily   | day
  dm.earlier | NULL');
call expect_rows('dm.items', '(1,3) (2,) (3,4)');
update app.lines set order_id = 2 where quantity = 4;
call expect_rows('dm.items', '(1,3) (2,4) (3,)');
call expect_rows('dm.daily', '(2026-03-01,3) (2026-03-02,0)');
call expect_rows('dm.earlier', '(1,0) (2,2) (3,3)');
