-- Totals that differ between layers fail, unless the day is only stale or was pruned.
select test.given('dwd.dwd_settlement_head', $$
  order_settle_id | biz_date   | member_id
  1               | 2026-03-01 | 7
  2               | 2026-03-02 | 7
  3               | 2026-03-03 | 7
  4               | 2026-03-04 | 7
$$, defaults => '{"site_id": 1, "settle_type": 1, "table_amount": 10.005, "pay_amount": 10.005}');
insert into dws.cfg_retention values (1, 'dws_finance_income_structure', 3);
call test.changed('DWD_SETTLEMENT_HEAD', '2026-03-01', '2026-03-05');
select test.expect('select min(stat_date) from dws.dws_finance_income_structure', e'min\n2026-03-02');
select from etl.run_checks('feiqiu', 1);
select test.expect_none('test.failing');

update dws.dws_finance_daily_summary set gross_amount = gross_amount + 0.01, refund_amount = 1 where stat_date in ('2026-03-02', '2026-03-03');
select etl.mark_stale('DWS_FINANCE_DAILY', 1, '2026-03-03', '2026-03-04');
delete from dws.dws_member_visit_detail where visit_date = '2026-03-04';
delete from dws.dws_finance_income_structure where stat_date = '2026-03-04' and structure_type = 'area';
select from etl.run_checks('feiqiu', 1);
select test.expect('test.failing', $$
  check_name              | day
  finance_totals          | 2026-03-02
  cash_totals             | 2026-03-02
  member_visit_totals     | 2026-03-04
  income_structure_totals | 2026-03-04
$$);
