-- A feed is silent on a fully fetched day that has none of its records, when at least three records of another feed
-- have called for one since its last, within a week. One odd bill, or a closed hall, is no silence.
select etl.register_check(
  name => name, task => 'DWD_QUALITY_CHECK', kind => 'custom_sql', blocking => false, severity => 'fail',
  description => format('%s, although %s: see the endpoint of %s', lack, sign, fetch_task),
  query => format($$
    with silent as materialized (
      select biz_date, calling_records
      from (
        select biz_date, count(*) as calling_records from %3$s
        where site_id = $1 and biz_date >= $2 and biz_date < $3 and %4$s group by biz_date) as d
      where case when not exists (select from %1$s as f where f.site_id = $1 and f.biz_date = d.biz_date) then 3 <= (
        select count(*) from %3$s as w
        where w.site_id = $1 and %4$s and w.biz_date <= d.biz_date and w.biz_date > coalesce((
          select max(f.biz_date) from %1$s as f where f.site_id = $1 and f.biz_date between d.biz_date - 7 and d.biz_date), d.biz_date - 7))
        end)
    select d.* from silent as d join etl.sites as s on s.pipeline = 'feiqiu' and s.site_id = $1
    where etl.is_settled(%2$L, s.site_id, d.biz_date) and etl.is_settled(%5$L, s.site_id, d.biz_date)
    order by biz_date $$, 'dwd.' || feed, fetch_task, 'dwd.' || witness, calls_for_it, upper(feed)))
from (values
  ('goods_sales_feed', 'dwd_store_goods_sale', 'ODS_STORE_GOODS_SALES', 'dwd_settlement_head', 'settle_type in (1, 3) and goods_amount > 0',
    'goods sales returned nothing', 'bills contain goods'),
  ('table_fee_feed', 'dwd_table_fee_log', 'ODS_TABLE_USE', 'dwd_settlement_head', 'settle_type in (1, 3) and table_amount > 0',
    'table fees returned nothing', 'bills charge for tables'),
  ('service_feed', 'dwd_assistant_service_log', 'ODS_ASSISTANT_LEDGER', 'dwd_settlement_head', 'settle_type in (1, 3) and assistant_pd_amount > 0',
    'assistants'' services returned nothing', 'bills charge for them'),
  ('balance_change_feed', 'dwd_member_balance_change', 'ODS_MEMBER_BALANCE', 'dwd_settlement_head', 'settle_type in (1, 3) and balance_amount > 0',
    'balance changes returned nothing', 'bills are paid from cards'),
  ('bill_feed', 'dwd_settlement_head', 'ODS_SETTLEMENT_RECORDS', 'dwd_table_fee_log', 'ledger_amount > 0',
    'bills returned nothing', 'tables were charged for')
) as feeds (name, feed, fetch_task, witness, calls_for_it, lack, sign);
