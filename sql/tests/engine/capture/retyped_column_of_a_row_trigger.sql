-- A connection that has written before a column was retyped logs single rows again afterwards.
create table sale (site_id integer, day date) partition by list (day);
create table sale_all partition of sale default;
select etl.watch('sale', 'day'), read_by_day('sale');
insert into sale values (1, '2026-03-04');
alter table sale alter site_id type bigint;
call etl.run_stale('shop');
delete from redone;

insert into sale values (1, '2026-03-05');
call expect_redone('03-05');
