-- Each line names a task, and gives the same figures for a day twice: from what the task reads, and from what it wrote.
-- Half a cent of difference is rounding. A day on which the task is only stale is left for later.
select etl.register_check(
  name => name, task => 'DATA_INTEGRITY_CHECK', kind => 'custom_sql', blocking => false, severity => 'fail',
  description => format('%s of %s differ from those of its input: run with --processing-mode verify_only', figures, task),
  query => format($$
    with differing as materialized (
      select day, sum(a) filter (where side = 1) as input_first, sum(a) filter (where side = -1) as stored_first,
        sum(b) filter (where side = 1) as input_second, sum(b) filter (where side = -1) as stored_second
      from (select 1, * from (%s) as input union all select -1, * from (%s) as stored) as r (side, site_id, day, a, b)
      where site_id = $1 and day >= $2 and day < $3
      group by day
      having greatest(abs(sum(side * a)), abs(sum(side * b))) > 0.005)
    select d.* from differing as d join etl.sites as s on s.pipeline = 'feiqiu' and s.site_id = $1
    where etl.is_settled(%L, s.site_id, day)
    order by day $$, input, stored, task))
from (values
  ('order_totals', 'DWS_BUILD_ORDER_SUMMARY', 'the count or gross of sales',
    'select site_id, biz_date, 1::numeric, table_amount + goods_amount + assistant_pd_amount + assistant_cx_amount + electricity_amount
     from dwd.dwd_settlement_head where settle_type in (1, 3)',
    'select site_id, stat_date, 1::numeric, gross_amount from dws.dws_order_summary'),
  ('finance_totals', 'DWS_FINANCE_DAILY', 'the count or gross of sales',
    'select site_id, stat_date, 1::numeric, gross_amount from dws.dws_order_summary',
    'select site_id, stat_date, order_count::numeric, gross_amount from dws.dws_finance_daily_summary'),
  ('cash_totals', 'DWS_FINANCE_DAILY', 'the top-ups or refunds',
    'select site_id, biz_date, cash, 0::numeric from dws.v_recharge_movement
     union all select site_id, biz_date, 0::numeric, abs(pay_amount) from dwd.dwd_refund where relate_type is distinct from 5',
    'select site_id, stat_date, recharge_cash, refund_amount from dws.dws_finance_daily_summary'),
  ('income_structure_totals', 'DWS_FINANCE_INCOME_STRUCTURE', 'the gross by income type or by area',
    'select site_id, stat_date, gross_amount, gross_amount from dws.dws_order_summary',
    'select site_id, stat_date, amount * (structure_type = ''income_type'')::integer, amount * (structure_type = ''area'')::integer
     from dws.dws_finance_income_structure'),
  ('member_visit_totals', 'DWS_MEMBER_VISIT', 'the count or gross of members'' sales',
    'select site_id, stat_date, 1::numeric, gross_amount from dws.dws_order_summary where member_id is not null',
    'select site_id, visit_date, 1::numeric, gross_amount from dws.dws_member_visit_detail'),
  ('assistant_totals', 'DWS_ASSISTANT_DAILY', 'the count or seconds of services',
    'select site_id, biz_date, 1::numeric, income_seconds::numeric from dwd.dwd_assistant_service_log where not is_trash',
    'select site_id, stat_date, service_count::numeric, total_seconds::numeric from dws.dws_assistant_daily_detail')
) as totals (name, task, figures, input, stored);
