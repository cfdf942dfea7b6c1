create table app.sales (region integer, amount integer) partition by list (region);
create table app.sales_1 partition of app.sales for values in (1);
insert into app.sales values (1, 1);
select model('dm.regions', 'select region, sum(amount) from app.sales group by 1');
select model('dm.one_part', 'select region, amount from app.sales_1');
select test.expect($$select traced_by from tracing where source = 'app.sales'$$, e'traced_by \n region');
insert into app.sales_1 values (1, 2);
call expect_rows('dm.regions', '(1,3)');

create table app.sales_2 partition of app.sales for values in (2);
insert into app.sales_2 values (2, 4);
call expect_rows('dm.regions', '(1,3) (2,4)');
update app.sales set region = 2 where amount = 1;
call expect_rows('dm.regions', '(1,2) (2,5)');
call expect_rows('dm.one_part', '(1,2)');

create table app.sales_3 as select 3 as region, 8 as amount;
alter table app.sales attach partition app.sales_3 for values in (3);
call expect_rows('dm.regions', '(1,2) (2,5) (3,8)');
alter table app.sales detach partition app.sales_2;
call expect_rows('dm.regions', '(1,2) (3,8)');
truncate app.sales_1;
call expect_rows('dm.regions', '(3,8)');
drop table app.sales_3;
call expect_rows('dm.regions', '');
call expect_rows('dm.one_part', '');
