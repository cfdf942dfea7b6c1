-- A redemption dated Tuesday belongs to Monday's bill, so Monday is redone. Moved to another bill, it redoes both days.
select test.dwd('dwd_settlement_head', $$
  order_settle_id | biz_date   | table_amount | coupon_amount
  1               | 2026-03-02 | 100          | 100
  2               | 2026-03-03 | 100          | 0
  3               | 2026-03-05 | 100          | 100
$$);
call test.build();
create procedure test.redeem(p_at timestamptz, p_bill bigint) language sql as $$
  insert into ods.group_buy_redemption_records (site_id, record_key, observed_at, payload)
  values (1, '9', p_at, json_build_object('id', 9, 'order_settle_id', p_bill, 'ledger_unit_price', 60, 'create_time', '2026-03-03 12:00:00'));
  select etl.mark_changed('ODS_GROUP_BUY_REDEMPTION', 1, keys => '{9}');
  call etl.run_stale('feiqiu');
$$;

call test.redeem('2026-03-10', 1);
select test.expect('dws.dws_finance_daily_summary', $$
  stat_date  | groupbuy_pay_amount | discount_groupbuy
  2026-03-02 | 60                  | 40
  2026-03-03 | 0                   | 0
  2026-03-05 | 0                   | 100
$$);
select test.expect($$select * from test.redone where task = 'DWS_FINANCE_DAILY'$$, $$
  from_day   | to_day
  2026-03-02 | 2026-03-03
$$);

call test.redeem('2026-03-11', 3);
select test.expect('dws.dws_finance_daily_summary', $$
  stat_date  | groupbuy_pay_amount
  2026-03-02 | 0
  2026-03-03 | 0
  2026-03-05 | 60
$$);
