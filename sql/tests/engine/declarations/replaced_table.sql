-- A watched table that is replaced loses its triggers. Status says so, and watching it again catches up.
insert into sale values (null, '2026-03-01', 1);
call etl.run_stale('sales');

drop table sale;
create table sale as select date '2026-03-02' as day, 5 as amount;
select test.expect($$select state, kind from etl.status join etl.findings using (pipeline, site_id) where pipeline = 'sales'$$, $$
  state | kind
  stale | unwatched
$$);

select etl.watch('sale', 'day');
call etl.run_stale('sales');
select test.expect('sale_daily', $$
  day        | amount
  2026-03-02 | 5
$$);

-- Watching what is watched changes nothing.
select etl.watch('sale', 'day');
select test.expect_none($$select kind from etl.findings where pipeline = 'sales'$$);

alter table sale disable trigger user;
select test.expect_same($$select kind from etl.findings where pipeline = 'sales'$$, $$select 'unwatched' as kind$$);
select etl.watch('sale', 'day');
select test.expect_same($$select kind from etl.findings where pipeline = 'sales'$$, $$select 'stale' as kind$$);
