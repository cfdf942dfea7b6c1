create table sale (day date, amount integer) partition by list (day);
create table sale_1 partition of sale for values in ('2026-03-01');
create table sale_2 partition of sale for values in ('2026-03-02', '2026-03-03') partition by list (day);
create table sale_2a partition of sale_2 default;
select etl.drop_task('BY_DAY'), etl.watch('sale', 'day'), read_by_day('sale');

insert into sale values ('2026-03-01', 1);
insert into sale_2 values ('2026-03-02', 1);
insert into sale_2a values ('2026-03-03', 1);
call expect_redone('03-01, 03-02, 03-03');
update sale set day = '2026-03-01' where day = '2026-03-02';
call expect_redone('03-01, 03-02');

-- A new partition redoes only its own days, whatever the order of its columns.
create table sale_4 (amount integer, day date);
insert into sale_4 values (1, '2026-03-04');
alter table sale attach partition sale_4 for values in ('2026-03-04');
call expect_redone('03-04');
update sale_4 set amount = 2;
call expect_redone('03-04');
create table sale_5 partition of sale for values in ('2026-03-05');
call expect_redone('nothing');
insert into sale_5 values ('2026-03-05', 1);
call expect_redone('03-05');

truncate sale_1;
insert into sale values ('2026-03-01', 1);
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05');
alter table sale detach partition sale_4;
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05');
drop table sale_2;
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05');

-- Detached, changed and attached again between two requests.
alter table sale detach partition sale_1;
delete from sale_1;
alter table sale attach partition sale_1 for values in ('2026-03-01');
call expect_redone('03-01, 03-02, 03-03, 03-04, 03-05');
select test.expect_none('unnoticed');
