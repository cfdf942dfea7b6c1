-- One day's success does not clear a failure of three days, in the status or in its incident.
insert into sale values ('2026-03-01', 1), ('2026-03-02', 1), ('2026-03-03', 1);
insert into broken_day select day from sale;
call test.work(etl.enqueue('shop'));
delete from broken_day where day = '2026-03-01';
select etl.run_task('SALE_DAILY', 0, date '2026-03-01', date '2026-03-02');
select test.expect('state', $$
  state   | reason
  failing | SALE_DAILY, 2026-03-02 to 2026-03-04: the till is broken
$$);
select test.expect_same('select is_open from etl.incidents', 'select true as is_open');

delete from broken_day;
call test.work(etl.enqueue('shop'));
select test.expect_same('state', $$select 'fresh' as state$$);
select test.expect_same('select is_open from etl.incidents', 'select false as is_open');
