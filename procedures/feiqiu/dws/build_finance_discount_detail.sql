create or replace procedure dws.build_finance_discount_detail(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from dws.dws_finance_discount_detail where site_id = p_site_id and stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_finance_discount_detail (site_id, stat_date, discount_type, amount, order_count, share)
  select s.site_id, s.stat_date, d.discount_type, dws.cents(sum(d.amount)), count(*),
    dws.ratio(sum(d.amount), sum(sum(d.amount)) over (partition by s.site_id, s.stat_date))
  from dws.dws_order_summary as s
  cross join lateral (values
    ('groupbuy', s.discount_groupbuy), ('member', s.discount_member), ('manual', s.discount_manual),
    ('gift_card', s.discount_gift_card), ('rounding', s.discount_rounding)) as d (discount_type, amount)
  where s.site_id = p_site_id and s.stat_date >= p_from and s.stat_date < p_to and d.amount <> 0
  group by s.site_id, s.stat_date, d.discount_type
  having dws.cents(sum(d.amount)) <> 0;
end $$;
comment on procedure dws.build_finance_discount_detail is 'Splits each day''s discounts by kind.';

select etl.register_task(
  code => 'DWS_FINANCE_DISCOUNT_DETAIL', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_finance_discount_detail', target => 'dws.dws_finance_discount_detail',
  depends_on => array['DWS_BUILD_ORDER_SUMMARY']);
