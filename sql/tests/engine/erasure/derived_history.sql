-- The history of a derived table loses the person's values, and keeps those of a namesake.
insert into ods.customers (site_id, record_key, observed_at, payload) values
  (1, '7', '2025-01-01', '{"name": "Cy Young", "age": 30}'), (1, '8', '2025-01-01', '{"name": "Cy Young", "age": 7}');
select etl.register_model('dws.names', $$
  select site_id, record_key as who, upper(payload ->> 'name') as name, (payload ->> 'age')::int as age
  from ods.customers_current $$, pipeline => 'shop');
call etl.run_stale('shop');
select etl.register_history('dws.names', 'dwd.dim_name', '{site_id,who}', 'shop'), etl.run_task('dwd.dim_name', 1);

select etl.erase_person('customer', 'ann@example.com'), etl.erase_person('customer', '7');
select etl.run_task('dwd.dim_name', 1);
select test.expect('dwd.dim_name', $$
  who             | name     | age | is_current
  7               |          | 30  | false
  8               | CY YOUNG | 7   | true
  bob@example.com | BOB      |     | true
$$);
