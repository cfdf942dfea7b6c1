-- A dropped task's failure does not keep its site failing.
select meta.open_incident('sales', 0, 'failure', 'SALE_DAILY', 'SALE_DAILY', 'it broke');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'failing' as state$$);
select etl.drop_task('SALE_DAILY');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'empty' as state$$);
