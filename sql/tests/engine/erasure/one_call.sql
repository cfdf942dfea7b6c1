-- A person goes from every table, the engine's included, and the totals and other people stay.
select etl.register_check('no_big_sale', 'SALE', 'custom_sql', blocking => false,
  query => 'select buyer from dwd.sale where site_id = $1');
select from etl.run_checks('shop');
update meta.etl_run set error = 'invalid input syntax for type integer: "Ann New"' where task_code = 'CUSTOMER';
update meta.etl_run set input = '{"lines": ["Ann New"]}' where task_code = 'SALE';
insert into meta.etl_key_list values ('customers', 1, gen_random_uuid(), '{ann@example.com,bob@example.com}');
insert into ods._templates_customers values (1, gen_random_uuid(), '{"name": "Ann Old", "n": %s}');
insert into meta.etl_difference (request_id, task_code, site_id, table_name, kind, row_key, stored)
select max(request_id), 'SALE', 1, 'dwd.sale', 'extra', '{"id": 1}', '{"buyer": "Ann New"}' from meta.etl_request;
select test.expect($$select * from test.holders('Ann New') where name ~ 'check|reject|spent'$$, $$
  name
  dws.spent
  meta.etl_check_result
$$);

select test.expect($$select * from etl.erase_person('customer', 'ann@example.com')$$, $$
  records | request_ids
  4       | {}
$$);
select test.expect_none($$select * from test.holders('Ann |from Ann|ann@')$$);
select test.expect_none('etl.stale');
select test.expect('dws.spent', $$
  buyer | amount
        | 5.5
  Bob   | 7
$$);
select test.expect('dws.tips', $$
  email           | tip
                  | 2
  bob@example.com | 3
$$);
select test.expect('select name from dwd.customer', E'name \n Bob');
select test.expect('select value from etl.rejects', E'value \n forty');
select test.expect($$select payload #>> '{order,lines,0,item}' as item from ods.orders where record_key = '1'$$,
  E'item \n tea');

-- Neither ODS nor the writer takes the person again.
call test.load();
select meta.write_rows('visit',
  $$select 3 as id, 1 as site_id, 'ann@example.com' as email, 'Ann again' as note, 4 as tip$$,
  '{id,site_id,email,note,tip}', p_slice => 'false');
call etl.run_stale('shop');
select test.expect_none($$select * from test.holders('Ann |from Ann|ann@')$$);
select test.expect('select sum(tip) as tip from dws.tips', E'tip \n 9');
