-- A user's view keeps the columns in their places. Each still gets its own values, in the whole and in a slice.
select model('dm.pairs', 'select id, amount from app.orders');
create view seen as select id, amount from dm.pairs;
select model('dm.pairs', 'select amount, customer, id from app.orders');
call expect_rows('seen', '(1,10) (2,20) (3,40)');
update app.orders set amount = 11 where id = 1;
call expect_rows('seen', '(1,11) (2,20) (3,40)');
select test.expect_error($$select model('dm.pairs', 'select id from app.orders')$$, 'depend');
