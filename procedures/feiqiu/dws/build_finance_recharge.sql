create or replace procedure dws.build_finance_recharge(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from dws.dws_finance_recharge_summary where site_id = p_site_id and stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_finance_recharge_summary (
    site_id, stat_date, recharge_count, first_recharge_cash, renewal_cash, reversal_cash, recharge_cash, recharge_gift)
  select site_id, biz_date, count(*) filter (where is_top_up),
    dws.cents(sum(cash) filter (where is_top_up and is_first)),
    dws.cents(sum(cash) filter (where is_top_up and not is_first)),
    dws.cents(-sum(cash) filter (where not is_top_up)),
    dws.cents(sum(cash)),
    dws.cents(sum(gift))
  from dws.v_recharge_movement
  where site_id = p_site_id and biz_date >= p_from and biz_date < p_to
  group by site_id, biz_date;
end $$;
comment on procedure dws.build_finance_recharge is 'Adds up each day''s first top-ups, renewals and reversals.';

select etl.register_task(
  code => 'DWS_FINANCE_RECHARGE', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_finance_recharge', target => 'dws.dws_finance_recharge_summary',
  depends_on => array['DWD_RECHARGE_ORDER']);
