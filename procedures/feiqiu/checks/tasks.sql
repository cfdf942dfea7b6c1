-- These two tasks write nothing. They carry checks that compare tables, and run on the days when one of those changed.
-- None of their checks blocks: the figures are what the hall recorded, and a person decides what is wrong.
-- A check that asks the engine about a day first gathers its rows in a CTE, with $1, $2 and $3 for p_site_id, p_from and p_to, and then
-- joins etl.sites. On Citus the CTE thus runs on the site's worker, and the question on the coordinator.
select etl.register_task(
  code => 'DWD_QUALITY_CHECK', pipeline => 'feiqiu', layer => 'DWD', procedure => 'etl.no_transform', window_days => 400,
  description => 'Checks that bills balance, card balances are continuous, no feed is silent, and dimensions have sound versions.',
  depends_on => array[
    'DWD_SETTLEMENT_HEAD', 'DWD_STORE_GOODS_SALE', 'DWD_TABLE_FEE_LOG', 'DWD_ASSISTANT_SERVICE_LOG', 'DWD_MEMBER_BALANCE_CHANGE',
    'ODS_SETTLEMENT_RECORDS', 'ODS_STORE_GOODS_SALES', 'ODS_TABLE_USE', 'ODS_ASSISTANT_LEDGER', 'ODS_MEMBER_BALANCE'],
  reach => '{"DWD_SETTLEMENT_HEAD": "dwd.days_of_silence", "DWD_STORE_GOODS_SALE": "dwd.days_of_silence",
    "DWD_TABLE_FEE_LOG": "dwd.days_of_silence", "DWD_ASSISTANT_SERVICE_LOG": "dwd.days_of_silence",
    "DWD_MEMBER_BALANCE_CHANGE": "dwd.days_of_next_changes"}');

select etl.register_task(
  code => 'DATA_INTEGRITY_CHECK', pipeline => 'feiqiu', layer => 'DWS', procedure => 'etl.no_transform', window_days => 400,
  description => 'Checks that each day''s totals agree between the layers.',
  depends_on => array[
    'DWD_SETTLEMENT_HEAD', 'DWD_RECHARGE_ORDER', 'DWD_REFUND', 'DWD_ASSISTANT_SERVICE_LOG', 'DWS_BUILD_ORDER_SUMMARY', 'DWS_FINANCE_DAILY',
    'DWS_FINANCE_INCOME_STRUCTURE', 'DWS_MEMBER_VISIT', 'DWS_ASSISTANT_DAILY']);
