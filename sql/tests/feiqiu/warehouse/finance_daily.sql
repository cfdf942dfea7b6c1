-- Sales, discounts, top-ups and refunds make a day's income and cash. Other bills and other halls do not.
select test.dwd('dwd_settlement_head', $$
  order_settle_id | site_id | biz_date   | settle_type | member_id | table_amount | goods_amount | assistant_pd_amount | assistant_cx_amount | electricity_amount | pay_amount | coupon_amount | pl_coupon_sale_amount | member_discount_amount | adjust_amount | gift_card_amount | rounding_amount
  1               | 1       | 2026-03-02 | 1           | 7         | 100          | 20           | 80                  | 50                  | 2                  | 200        | 0             | 0                     | 10                     | 5             | 30               | 0.5
  2               | 1       | 2026-03-02 | 1           |           | 90           | 0            | 0                   | 0                   | 0                  | 0          | 90            | 60                    | 0                      | 0             | 0                | 0
  3               | 1       | 2026-03-02 | 3           |           | 0            | 40           | 0                   | 0                   | 0                  | 10         | 30            | 0                     | 0                      | 0             | 0                | 0
  4               | 1       | 2026-03-02 | 6           | 7         | 999          | 0            | 0                   | 0                   | 0                  | 999        | 0             | 0                     | 0                      | 0             | 0                | 0
  1               | 2       | 2026-03-02 | 1           | 7         | 11           | 0            | 0                   | 0                   | 0                  | 11         | 0             | 0                     | 0                      | 0             | 0                | 0
$$);
-- Bill 2's own sale amount wins over its redemption. Bill 3's guest paid more than the coupon covered.
select test.dwd('dwd_groupbuy_redemption', $$
  redemption_id | order_settle_id | ledger_unit_price
  1             | 2               | 55
  2             | 3               | 20
  3             | 3               | 15
$$);
select test.dwd('dwd_recharge_order', $$
  biz_date   | settle_type | is_first | pay_amount | point_amount
  2026-03-02 | 5           | true     | 500        | 50
  2026-03-02 | 5           | false    | 300        | 20
  2026-03-02 | 7           | false    | -100       | -10
  2026-03-03 | 7           | true     | 200        | 15
  2026-03-06 | 9           | false    | 1          | 1
$$);
select test.dwd('dwd_refund', $$
  biz_date   | relate_type | pay_amount
  2026-03-02 | 2           | -12
  2026-03-02 | 5           | -100
  2026-03-04 |             | -8
  2026-03-05 | 5           | -200
$$);
call test.build();

select test.expect('select * from dws.dws_order_summary where site_id = 1', $$
  order_settle_id | gross_amount | groupbuy_pay_amount | discount_groupbuy | discount_total
  1               | 252          | 0                   | 0                 | 45.5
  2               | 90           | 60                  | 30                | 30
  3               | 40           | 35                  | 0                 | 0
$$);
select test.expect('dws.dws_finance_daily_summary', $$
  site_id | stat_date  | order_count | member_order_count | gross_amount | groupbuy_pay_amount | discount_total | refund_amount | confirmed_income | recharge_cash | cash_inflow | net_cash
  1       | 2026-03-02 | 3           | 1                  | 382          | 95                  | 75.5           | 12            | 294.5            | 700           | 1005        | 993
  1       | 2026-03-03 | 0           | 0                  | 0            | 0                   | 0              | 0             | 0                | -200          | -200        | -200
  1       | 2026-03-04 | 0           | 0                  | 0            | 0                   | 0              | 8             | -8               | 0             | 0           | -8
  2       | 2026-03-02 | 1           | 1                  | 11           | 0                   | 0              | 0             | 11               | 0             | 11          | 11
$$);
select test.expect('select * from dws.dws_finance_daily_summary where order_count = 3', $$
  discount_groupbuy | discount_member | discount_manual | discount_gift_card | discount_rounding
  30                | 10              | 5               | 30                 | 0.5
$$);
select test.expect('dws.dws_finance_recharge_summary', $$
  stat_date  | recharge_count | first_recharge_cash | renewal_cash | reversal_cash | recharge_cash | recharge_gift
  2026-03-02 | 2              | 500                 | 300          | 100           | 700           | 60
  2026-03-03 | 0              | 0                   | 0            | 200           | -200          | -15
$$);
select test.expect('dws.dws_finance_discount_detail', $$
  discount_type | amount | order_count | share
  groupbuy      | 30     | 1           | 0.397351
  member        | 10     | 1           | 0.132450
  manual        | 5      | 1           | 0.066225
  gift_card     | 30     | 1           | 0.397351
  rounding      | 0.5    | 1           | 0.006623
$$);
select test.expect($$select * from dws.dws_finance_income_structure where site_id = 1 and structure_type = 'income_type'$$, $$
  category        | amount | share
  table           | 190    | 0.497382
  goods           | 60     | 0.157068
  assistant_base  | 80     | 0.209424
  assistant_bonus | 50     | 0.130890
  electricity     | 2      | 0.005236
$$);
