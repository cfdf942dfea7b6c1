-- A view stands for the tables under it, through other views too. The engine's own need no watch.
create table bonus (amount int);
create view with_bonus as select amount from sale_daily union all select amount from bonus;
create view totalled as select b.* from with_bonus as b, etl.sites where pipeline = 'sales';
select test.expect_error($$select etl.register_task('TOTAL', 'sales', 'ADS', 'build_total', 'total', '{totalled}', 'snapshot')$$,
  'no task fills public.bonus, and it is not watched');

select etl.watch('bonus');
select etl.register_task('TOTAL', 'sales', 'ADS', 'build_total', 'total', '{totalled}', 'snapshot');
call etl.run_stale('sales');
select test.expect_same('total', 'select 3 as amount');

insert into bonus values (10);
call etl.run_stale('sales');
select test.expect_same('total', 'select 13 as amount');

insert into sale values ('2026-03-09 10:00Z', 100);
call etl.run_stale('sales');
select test.expect_same('total', 'select 113 as amount');
