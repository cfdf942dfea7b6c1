-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_console_hall_day as
with coverage as materialized (select * from dws.v_console_coverage where subject = 'takings')
select site_id, c.complete_days, c.data_through, f.stat_date,
  f.gross_amount, f.discount_total, f.confirmed_income, f.recharge_cash, f.net_cash, f.order_count
from coverage as c
left join (table dws.dws_finance_daily_summary) as f using (site_id);
comment on view dws.v_console_hall_day is
  'One row per hall and day with business, or one without a day for a hall that has none, with its complete days.';
