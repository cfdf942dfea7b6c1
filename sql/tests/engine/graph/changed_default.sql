-- A task that leaves a column to its default is redone when that changes. A new column that fills itself is no change.
create view state as select state from etl.status where pipeline = 'sales';
call etl.run_stale('sales');
alter table sale_daily add rate numeric default 0.2;
select test.expect_same('state', $$select 'fresh' as state$$);
call etl.run_stale('sales');

alter table sale_daily alter rate set default 0.25;
select test.expect_same('state', $$select 'stale' as state$$);
call etl.run_stale('sales');
select test.expect_same('select sum(rate) from sale_daily', 'select 0.5 as sum');

alter table sale_daily alter rate drop default;
call etl.run_stale('sales');
select test.expect_same('select count(rate) from sale_daily', 'select 0 as count');
select test.expect_same('state', $$select 'fresh' as state$$);
