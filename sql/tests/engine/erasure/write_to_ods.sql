-- Each kind of write to an entity's view reaches what is derived from it.
update ods.orders set fields = '{Bob,7}' where record_key = '2';
update ods.orders set payload = '{"order": {"buyer": "Bob", "amount": 8}}' where record_key = '2';
delete from ods.orders where record_key = '1';
insert into ods.orders (site_id, record_key, observed_at, payload)
values (2, '3', now(), '{"buyer": "Cy", "amount": 1}');
select test.expect('select distinct task_code, site_id from etl.stale', $$
  task_code | site_id
  SALE      | 1
  SALE      | 2
$$);
call etl.run_stale('shop');
select test.expect('dws.spent', $$
  site_id | buyer | amount
  1       | Bob   | 8
  2       | Cy    | 1
$$);
