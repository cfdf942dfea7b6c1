-- A task whose table gets another type or a new column is redone, and so are its readers.
create view totalled as select amount from sale_daily;
select etl.register_task('TOTAL', 'sales', 'DWS', 'build_total', 'total', '{sale_daily}', grain => 'snapshot');
create view state as select state, reason from etl.status where pipeline = 'sales';
call etl.run_stale('sales');

alter table total drop amount, add amount int;
select test.expect_same('state', $$select 'stale' as state, 'public.total has been altered' as reason$$);
call etl.run_stale('sales');
select test.expect_same('total', 'select 3 as amount');

drop view totalled;
alter table sale_daily alter amount type numeric(9, -1);
create view totalled as select amount from sale_daily;
call etl.run_stale('sales');
select test.expect_same('total', 'select 0 as amount');

alter table total alter amount type numeric(9, 2) using 7;
call etl.run_stale('sales');
select test.expect_same('total', 'select 0 as amount');

-- A new file with the same columns is no change.
cluster sale_daily using sale_daily_pkey;
select test.expect_same('state', $$select 'fresh' as state$$);
