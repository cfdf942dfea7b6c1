-- What a pipeline may ask and tell the engine without reaching into meta.
create table sale_total (amount int, is_overridden boolean);
create procedure build_sale_total(p_site_id bigint) language sql as $$
  delete from sale_total;
  insert into sale_total select sum(amount), etl.is_overridden() from sale_daily;
  select etl.record_rejects('sale', '[{"reason": "late", "payload": {"file": 1}}, {"reason": "odd", "payload": {"file": 2}}]');
$$;
select etl.register_task(
  'SALE_TOTAL', 'sales', 'ADS', 'build_sale_total', 'sale_total', '{SALE_DAILY}', 'snapshot', params => '{"top": 5}');

select test.expect_same($$select etl.downstream('sale_daily') as code$$, $$select 'SALE_TOTAL' as code$$);
select test.expect_none($$select etl.downstream('SALE_TOTAL')$$);
select test.expect_error($$select etl.downstream('SALE')$$, 'unknown task');

select test.run('SALE_TOTAL');
select test.expect_same('sale_total', 'select false as is_overridden');
select test.expect_same('select etl.is_overridden()', 'select false as is_overridden');

select etl.forget_rejects('SALE_TOTAL', 0, 'file', '1');
select test.expect('etl.rejects', $$
  task_code  | site_id | entity | reason
  SALE_TOTAL | 0       | sale   | odd
$$);
select test.expect_error($$select etl.record_rejects('sale', '[]')$$, 'only a running task');

select etl.register_param('top', 'count', 'How many to list');
select test.expect_error($$select etl.enqueue('sales', params => '{"top": "all"}')$$, 'must be a whole number');
select test.expect_error($$select etl.register_param('top', 'number', '')$$, 'unknown kind of param "number"');
