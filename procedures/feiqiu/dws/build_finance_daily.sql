create or replace procedure dws.build_finance_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from dws.dws_finance_daily_summary where site_id = p_site_id and stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_finance_daily_summary (
    site_id, stat_date, order_count, member_order_count, gross_amount, groupbuy_pay_amount,
    discount_groupbuy, discount_member, discount_manual, discount_gift_card, discount_rounding, discount_total,
    refund_amount, confirmed_income, recharge_cash, cash_inflow, net_cash)
  with sales as (
    select stat_date, count(*) as orders, count(member_id) as member_orders, sum(gross_amount) as gross,
      sum(pay_amount) as till, sum(groupbuy_pay_amount) as groupbuy_paid,
      sum(discount_groupbuy) as groupbuy, sum(discount_member) as member, sum(discount_manual) as manual,
      sum(discount_gift_card) as gift_card, sum(discount_rounding) as rounding, sum(discount_total) as discounts
    from dws.dws_order_summary
    where site_id = p_site_id and stat_date >= p_from and stat_date < p_to
    group by stat_date
  ), recharges as (
    select biz_date as stat_date, sum(cash) as recharged
    from dws.v_recharge_movement
    where site_id = p_site_id and biz_date >= p_from and biz_date < p_to
    group by biz_date
  ), refunds as (
    select biz_date as stat_date, sum(abs(pay_amount)) as refunded
    from dwd.dwd_refund
    where site_id = p_site_id and biz_date >= p_from and biz_date < p_to
      and relate_type is distinct from 5 -- the refund of a top-up is already counted as its reversal
    group by biz_date
  ), days as (
    select stat_date, orders, member_orders, gross, groupbuy_paid, groupbuy, member, manual, gift_card, rounding, discounts, recharged,
      coalesce(refunded, 0) as refunded,
      coalesce(gross - discounts, 0) as earned,
      coalesce(till + groupbuy_paid, 0) + coalesce(recharged, 0) as received
    from sales full join recharges using (stat_date) full join refunds using (stat_date)
  )
  select p_site_id, stat_date, coalesce(orders, 0), coalesce(member_orders, 0), dws.cents(gross), dws.cents(groupbuy_paid),
    dws.cents(groupbuy), dws.cents(member), dws.cents(manual), dws.cents(gift_card), dws.cents(rounding), dws.cents(discounts),
    dws.cents(refunded), dws.cents(earned - refunded), dws.cents(recharged), dws.cents(received), dws.cents(received - refunded)
  from days;
end $$;
comment on procedure dws.build_finance_daily is 'Adds up each day''s sales, discounts, refunds, income and cash.';

select etl.register_task(
  code => 'DWS_FINANCE_DAILY', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_finance_daily', target => 'dws.dws_finance_daily_summary',
  depends_on => array['DWS_BUILD_ORDER_SUMMARY', 'DWD_RECHARGE_ORDER', 'DWD_REFUND']);
