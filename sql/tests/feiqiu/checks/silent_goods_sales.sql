-- One bill a day has goods, from 1 to 7 March. Goods sales came for the 1st only, and were fetched until the 6th.
select test.given('dwd.dwd_settlement_head',
  'order_settle_id | biz_date' || string_agg(format(e'\n%s | 2026-03-0%1$s', n), ''),
  defaults => '{"site_id": 1, "settle_type": 3, "goods_amount": 8, "pay_amount": 8}')
from generate_series(1, 7) as n;
select test.given('dwd.dwd_store_goods_sale', $$
  site_id | goods_sale_id | biz_date
  1       | 1             | 2026-03-01
  2       | 2             | 2026-03-05
$$);
call test.covered('ODS_STORE_GOODS_SALES', '2026-03-01', '2026-03-07');
call test.changed('DWD_SETTLEMENT_HEAD', '2026-03-01', '2026-03-08');

select test.expect($$ select *, message like 'goods sales returned nothing, although bills contain goods%' as says_so from test.failing $$, $$
  check_name       | status | day        | says_so
  goods_sales_feed | FAIL   | 2026-03-04 | true
  goods_sales_feed | FAIL   | 2026-03-05 | true
  goods_sales_feed | FAIL   | 2026-03-06 | true
$$);
select test.expect('etl.incidents', $$
  kind  | subject          | is_open
  check | goods_sales_feed | true
$$);

-- One late sale also clears the days after it, on which too few bills have called for another.
insert into dwd.dwd_store_goods_sale (site_id, goods_sale_id, create_time, biz_date, ledger_amount) values (1, 3, now(), '2026-03-04', 8);
call test.changed('DWD_STORE_GOODS_SALE', '2026-03-04', '2026-03-05');
select test.expect_none('test.failing');
select test.expect_none('select subject from etl.incidents where is_open');
