create table app.old_orders () inherits (app.orders);
select model('dm.own', 'select id from only app.orders');
select model('dm.every', 'select id from app.orders');
call expect_rows('dm.every', '(1) (2) (3)');
insert into app.old_orders (id) values (9);
delete from app.orders where id = 1;
call expect_rows('dm.own', '(2) (3)');
call expect_rows('dm.every', '(2) (3) (9)');
