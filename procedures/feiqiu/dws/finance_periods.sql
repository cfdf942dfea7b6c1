-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_finance_periods as
select p.site_id, p.period, p.first_day, p.last_day, coalesce(sum(order_count), 0) as order_count, dws.cents(sum(gross_amount)) as gross_amount,
  dws.cents(sum(discount_total)) as discount_total, dws.cents(sum(refund_amount)) as refund_amount,
  dws.cents(sum(confirmed_income)) as confirmed_income, dws.cents(sum(recharge_cash)) as recharge_cash,
  dws.cents(sum(cash_inflow)) as cash_inflow, dws.cents(sum(net_cash)) as net_cash
from dws.v_site_periods as p
left join (table dws.dws_finance_daily_summary) as f on f.site_id = p.site_id and f.stat_date between p.first_day and p.last_day
group by p.site_id, p.period, p.first_day, p.last_day;
comment on view dws.v_finance_periods is 'One row per site and report period: its finance totals.';

create materialized view if not exists dws.dws_finance_periods as table dws.v_finance_periods;
create unique index if not exists dws_finance_periods_key on dws.dws_finance_periods (site_id, period);
comment on materialized view dws.dws_finance_periods is 'One row per site and report period: its finance totals as of the last DWS_MAINTENANCE.';

select dws.register_materialized_view('dws.dws_finance_periods', array['DWS_FINANCE_DAILY', 'DWS_BUILD_ORDER_SUMMARY']);
