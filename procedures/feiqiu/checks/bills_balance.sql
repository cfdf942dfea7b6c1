select etl.register_check(
  name => 'bills_balance', task => 'DWD_QUALITY_CHECK', kind => 'custom_sql', blocking => false,
  description => 'a bill''s payments and discounts do not add up to its gross (it is still counted)',
  query => $$
    select order_settle_id, pay_time, gross, paid, discounts, gross - paid - discounts as unexplained
    from dwd.dwd_settlement_head, lateral (
      select table_amount + goods_amount + assistant_pd_amount + assistant_cx_amount + electricity_amount,
        pay_amount + coalesce(balance_amount, coalesce(recharge_card_amount, 0) + gift_card_amount) + coupon_amount,
        member_discount_amount + adjust_amount + rounding_amount) as bill (gross, paid, discounts)
    where site_id = p_site_id and biz_date >= p_from and biz_date < p_to and settle_type in (1, 3) and abs(gross - paid - discounts) >= 0.005
    order by pay_time, order_settle_id $$);
