-- No nested loops: for a site that the statistics have not seen, the planner expects one row of everything.
create or replace procedure dws.build_member_consumption(p_site_id bigint)
language plpgsql set search_path = '' set enable_nestloop = off as $$
declare
  v_as_of date := dws.as_of_day(p_site_id);
  v_boundary date := dws.carry_boundary(v_as_of);
begin
  call dws.carry_member_consumption(p_site_id, v_boundary);
  delete from dws.dws_member_consumption_summary where site_id = p_site_id;

  insert into dws.dws_member_consumption_summary (
    site_id, member_id, stat_date, nickname, mobile_masked, first_visit_date, last_visit_date, last_recharge_date,
    visit_days_total, visit_days_7d, visit_days_10d, visit_days_15d, visit_days_30d, visit_days_60d, visit_days_90d,
    consume_amount_total, consume_amount_7d, consume_amount_10d, consume_amount_15d, consume_amount_30d, consume_amount_60d, consume_amount_90d,
    cash_card_balance, gift_card_balance)
  with history (member_id, age, first_visit, last_visit, visits, amount, topped_up) as (
    select member_id, v_as_of - day, case when is_visit then day end, case when is_visit then day end, is_visit::integer, gross_amount, null::date
    from dws.v_member_day where site_id = p_site_id and day between v_boundary and v_as_of
    union all
    select member_id, null, first_visit_date, last_visit_date, visit_days, consume_amount, null
    from dws.dws_member_consumption_carried where site_id = p_site_id
    union all
    select member_id, null, null, null, 0, 0, max(biz_date)
    from dwd.dwd_recharge_order where site_id = p_site_id and settle_type = 5 and biz_date <= v_as_of and member_id is not null
    group by member_id
  ), totals as (
    select member_id, min(first_visit) as first_visit, max(last_visit) as last_visit, max(topped_up) as last_top_up, sum(visits) as visits,
      count(last_visit) filter (where age < 7) as visits_7, sum(amount) filter (where age < 7) as amount_7,
      count(last_visit) filter (where age < 10) as visits_10, sum(amount) filter (where age < 10) as amount_10,
      count(last_visit) filter (where age < 15) as visits_15, sum(amount) filter (where age < 15) as amount_15,
      count(last_visit) filter (where age < 30) as visits_30, sum(amount) filter (where age < 30) as amount_30,
      count(last_visit) filter (where age < 60) as visits_60, sum(amount) filter (where age < 60) as amount_60,
      count(last_visit) filter (where age < 90) as visits_90, sum(amount) filter (where age < 90) as amount_90,
      sum(amount) as amount
    from history
    group by member_id
  ), cards as (
    select member_id, sum(balance) filter (where is_cash) as cash, sum(balance) filter (where not is_cash) as gift
    from dws.v_member_card where site_id = p_site_id and is_current
    group by member_id
  ), profiles as (
    select member_id, nickname, mobile_masked from dws.v_member_profile where site_id = p_site_id
  )
  select p_site_id, member_id, v_as_of, nickname, mobile_masked, first_visit, last_visit, last_top_up,
    visits, visits_7, visits_10, visits_15, visits_30, visits_60, visits_90,
    dws.cents(amount), dws.cents(amount_7), dws.cents(amount_10), dws.cents(amount_15), dws.cents(amount_30), dws.cents(amount_60), dws.cents(amount_90),
    dws.cents(cash), dws.cents(gift)
  from totals left join cards using (member_id) left join profiles using (member_id);
end $$;
comment on procedure dws.build_member_consumption is 'Adds up each member''s visit days and spending, in all and over the last 7 to 90 days, with their card balances.';

select etl.register_task(
  code => 'DWS_MEMBER_CONSUMPTION', pipeline => 'feiqiu', layer => 'DWS', grain => 'snapshot',
  procedure => 'dws.build_member_consumption', target => 'dws.dws_member_consumption_summary',
  other_targets => array['dws.dws_member_consumption_carried'],
  depends_on => array['DWS_MEMBER_VISIT', 'DWS_BUILD_ORDER_SUMMARY', 'DWD_RECHARGE_ORDER', 'DIM_MEMBER', 'DIM_MEMBER_CARD_ACCOUNT', 'dws.cfg_card_type']);
