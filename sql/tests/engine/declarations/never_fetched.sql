-- A site with results is not fresh while one of its lists has never been fetched.
insert into sale values (null, '2026-03-01', 1);
call etl.run_stale('sales');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'fresh' as state$$);

select etl.register_source('till', 'sales', 'http://127.0.0.1:1');
select etl.register_endpoint('till', 'receipts', 'receipts');
select test.expect($$select state, message from etl.status join etl.findings using (pipeline, site_id) where pipeline = 'sales' and is_fault$$, $$
  state | message
  stale | ODS_RECEIPTS has never been fetched
$$);
