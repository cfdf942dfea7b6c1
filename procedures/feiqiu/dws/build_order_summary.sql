create or replace procedure dws.build_order_summary(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from dws.dws_order_summary where site_id = p_site_id and stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_order_summary (
    site_id, stat_date, order_settle_id, pay_time, settle_type, member_id, table_id,
    table_amount, goods_amount, assistant_base_amount, assistant_bonus_amount, electricity_amount, gross_amount,
    pay_amount, groupbuy_pay_amount,
    discount_groupbuy, discount_member, discount_manual, discount_gift_card, discount_rounding, discount_total)
  with sales as (
    select b.*, case when b.pl_coupon_sale_amount > 0 then b.pl_coupon_sale_amount else (
      select coalesce(sum(r.ledger_unit_price), 0) from dwd.dwd_groupbuy_redemption as r
      where r.site_id = b.site_id and r.order_settle_id = b.order_settle_id) end as groupbuy_paid
    from dwd.dwd_settlement_head as b
    where b.site_id = p_site_id and b.biz_date >= p_from and b.biz_date < p_to and b.settle_type in (1, 3)
    offset 0 -- so that the redemptions are looked up once, and not for each use
  )
  select site_id, biz_date, order_settle_id, pay_time, settle_type, member_id, table_id,
    table_amount, goods_amount, assistant_pd_amount, assistant_cx_amount, electricity_amount,
    table_amount + goods_amount + assistant_pd_amount + assistant_cx_amount + electricity_amount,
    pay_amount, groupbuy_paid,
    greatest(coupon_amount - groupbuy_paid, 0), member_discount_amount, adjust_amount, gift_card_amount, rounding_amount,
    greatest(coupon_amount - groupbuy_paid, 0) + member_discount_amount + adjust_amount + gift_card_amount + rounding_amount
  from sales;

  -- A sale dated in the future moves the as-of day when its day comes, although no record changes then.
  if p_to > etl.today('feiqiu', p_site_id) + 1 then
    perform etl.mark_stale('DWS_BUILD_ORDER_SUMMARY', p_site_id, day, day + 1, not_before => etl.day_start(day, s.time_zone, s.day_start))
    from etl.sites as s, unnest(array(
      select distinct stat_date from dws.dws_order_summary where site_id = p_site_id and stat_date >= p_from and stat_date < p_to)) as day
    where s.pipeline = 'feiqiu' and s.site_id = p_site_id and day > etl.today('feiqiu', p_site_id);
  end if;
end $$;
comment on procedure dws.build_order_summary is 'Lists the sales of the given days with their gross, group-buy payment and discounts.';

select etl.register_task(
  code => 'DWS_BUILD_ORDER_SUMMARY', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_order_summary', target => 'dws.dws_order_summary',
  depends_on => array['DWD_SETTLEMENT_HEAD', 'DWD_GROUPBUY_REDEMPTION'],
  reach => '{"DWD_GROUPBUY_REDEMPTION": "dws.days_of_bills"}');
