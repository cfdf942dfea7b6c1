-- A view in depends_on that is redefined outside a deploy makes its task stale, and may bring new tables with it.
create table bonus (amount int);
insert into bonus values (10);
create view with_bonus as select amount from sale_daily;
create view totalled as table with_bonus;
select etl.register_task('TOTAL', 'sales', 'ADS', 'build_total', 'total', '{totalled}', 'snapshot');
call etl.run_stale('sales');

create or replace view with_bonus as select amount from sale_daily union all select amount from sale_daily;
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'stale' as state$$);
call etl.run_stale('sales');
select test.expect_same('total', 'select 6 as amount');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'fresh' as state$$);

create or replace view with_bonus as select amount from sale_daily union all select amount from bonus;
call etl.run_stale('sales');
select test.expect_same('total', 'select 13 as amount');
select test.expect_same(
  $$select kind, message like '%no task fills public.bonus%' as names_it from etl.findings where pipeline = 'sales'$$,
  $$select 'unwatched' as kind, true as names_it$$);

select etl.watch('bonus');
call etl.run_stale('sales');
insert into bonus values (100);
call etl.run_stale('sales');
select test.expect_same('total', 'select 113 as amount');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'fresh' as state$$);
