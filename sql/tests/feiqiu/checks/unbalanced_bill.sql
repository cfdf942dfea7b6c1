-- A bill that does not add up is listed, and still counted. Refunds are not sales, so they need not add up.
select test.given('dwd.dwd_settlement_head', $$
  order_settle_id  | settle_type | table_amount | electricity_amount | pay_amount | balance_amount | gift_card_amount | coupon_amount | member_discount_amount | adjust_amount | rounding_amount
  1                | 1           | 95           | 5                  | 40         | 30             | 10               | 20            | 6                      | 3.5           | 0.5
  9007199254740993 | 1           | 100          | 0                  | 99.99      | 0              | 0                | 0             | 0                      | 0             | 0
  3                | 6           | 0            | 0                  | -50        | 0              | 0                | 0             | 0                      | 0             | 0
$$, defaults => '{"site_id": 1, "biz_date": "2026-03-02"}');
call test.changed('DWD_SETTLEMENT_HEAD', '2026-03-01', '2026-03-05');

select test.expect($$ select *, first_row ->> 'order_settle_id' as bill, first_row ->> 'unexplained' as unexplained from test.failing $$, $$
  check_name    | status | day        | failed_rows | bill             | unexplained
  bills_balance | WARN   | 2026-03-02 | 1           | 9007199254740993 | 0.01
$$);
select test.expect('dws.dws_finance_daily_summary', $$
  order_count | gross_amount
  2           | 200
$$);

update dwd.dwd_settlement_head set pay_amount = 100 where pay_amount = 99.99;
call test.changed('DWD_SETTLEMENT_HEAD', '2026-03-02', '2026-03-03');
select test.expect_none('test.failing');
