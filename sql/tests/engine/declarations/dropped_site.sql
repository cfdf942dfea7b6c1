-- A dropped site keeps its rows and does no work. Added again, it catches up.
select etl.add_site(5, 'sales');
insert into sale values (null, '2026-03-01', 1);
call etl.run_stale('sales');

select etl.drop_site(5);
update sale set day = '2026-03-02';
select test.expect_none($$select site_id from etl.status where pipeline = 'sales' union all select site_id from etl.stale where pipeline = 'sales'$$);
select test.expect_same('sale_daily', $$select date '2026-03-01' as day$$);
select test.expect_error($$select etl.drop_site(5, 'sales')$$, 'unknown site');

select etl.add_site(5, 'sales');
call etl.run_stale('sales');
select test.expect_same('sale_daily', $$select date '2026-03-02' as day$$);

select etl.enqueue('sales');
select test.expect_error($$select etl.drop_site(5, 'sales')$$, 'unfinished request');
