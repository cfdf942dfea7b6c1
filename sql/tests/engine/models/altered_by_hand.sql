-- Whatever is done to the definition of a model's table, it comes back with its rows.
select model('dm.copy', 'select id, amount from app.orders where id = 1');
call expect_rows('dm.copy', '(1,10)');
alter table dm.copy drop amount;
call expect_rows('dm.copy', '(1,10)');
alter table dm.copy drop amount, add amount integer;
call expect_rows('dm.copy', '(1,10)');
alter table dm.copy alter amount type boolean using amount > 0;
call expect_rows('dm.copy', '(1,10)');
alter table dm.copy rename to kept;
call expect_rows('dm.copy', '(1,10)');
drop table dm.copy;
call expect_rows('dm.copy', '(1,10)');
