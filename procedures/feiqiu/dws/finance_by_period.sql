-- It is called for every site. A window plans each statement anew; reusing the plan here takes a third of the time.
create or replace function dws.finance_by_period(p_site_id bigint)
returns table (
  period text, first_day date, last_day date, order_count bigint, gross_amount numeric, discount_total numeric, refund_amount numeric,
  confirmed_income numeric, recharge_cash numeric, cash_inflow numeric, net_cash numeric)
language plpgsql stable rows 6 set search_path = '' set plan_cache_mode = auto as $$
#variable_conflict use_column
declare
  v_as_of date := dws.as_of_day(p_site_id);
begin
  return query
  select p.period, p.first_day, p.last_day, f.*
  from dws.report_periods(v_as_of) as p
  cross join lateral (
    select coalesce(sum(order_count), 0) as order_count, dws.cents(sum(gross_amount)) as gross_amount,
      dws.cents(sum(discount_total)) as discount_total, dws.cents(sum(refund_amount)) as refund_amount,
      dws.cents(sum(confirmed_income)) as confirmed_income, dws.cents(sum(recharge_cash)) as recharge_cash,
      dws.cents(sum(cash_inflow)) as cash_inflow, dws.cents(sum(net_cash)) as net_cash
    from dws.dws_finance_daily_summary
    where site_id = p_site_id and stat_date between p.first_day and p.last_day) as f;
end $$;
comment on function dws.finance_by_period is 'A site''s finance totals for each report period.';
