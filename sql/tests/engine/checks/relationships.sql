-- A relationship is judged when both tables are up to date, whichever runs first.
select etl.register_check('has_customer', 'orders', 'relationships', columns => '{customer_id}', parent => 'customers');
create view open_failure as select message from etl.check_results where is_open and check_name = 'has_customer';

insert into app_customer values (1), (2);
insert into app_order values (10, 1), (20, 2), (30, null);
call etl.run_stale('sales');
select test.expect_none('open_failure');

-- A parent that goes is reported, and does not block its own table.
delete from app_customer where id = 2;
call etl.run_stale('sales');
select test.expect('open_failure', $$
  message
  public.orders has 1 row whose customer_id is not in public.customers (id)
$$);
delete from app_order where id = 20;
call etl.run_stale('sales');
select test.expect_none('open_failure');

insert into app_order values (40, 4);
select test.expect_error($$call etl.run_stale('sales')$$, 'the check has_customer failed');
