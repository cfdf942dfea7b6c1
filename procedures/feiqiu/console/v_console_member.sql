-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_console_member as
select site_id, member_id, p.nickname, p.mobile_masked, p.grade_name,
  case when p.is_deleted then 'deleted' when w.member_id is not null then 'established'
    when n.member_id is not null then 'new' when m.member_id is null then 'no_sale' else 'unscored' end as segment,
  m.first_visit_date, m.last_visit_date, m.last_recharge_date, coalesce(m.visit_days_total, 0) as visit_days_total,
  dws.cents(m.consume_amount_total) as consume_amount_total,
  dws.cents(cards.cash) as cash_card_balance, dws.cents(cards.gift) as gift_card_balance,
  w.display_score as winback_score, n.display_score as newconv_score, w.usual_gap_days, w.overdue_score, w.drop_score,
  n.welcome_score, n.need_score, coalesce(w.recharge_score, n.recharge_score) as recharge_score,
  coalesce(w.value_score, n.value_score) as value_score,
  coalesce(m.visit_days_30d, 0) as visit_days_30d, dws.cents(m.consume_amount_30d) as consume_amount_30d,
  coalesce(w.is_due or n.is_due, false) as is_due
from (
  select site_id, member_id from dwd.dim_member
  union
  select site_id, member_id from dws.dws_member_consumption_summary) as members
left join (table dws.dws_member_consumption_summary) as m using (site_id, member_id)
left join dws.v_member_profile as p using (site_id, member_id)
left join (
  select site_id, member_id, sum(balance) filter (where is_cash) as cash,
    sum(balance) filter (where not is_cash) as gift
  from dws.v_member_card where is_current group by site_id, member_id) as cards using (site_id, member_id)
left join (table dws.dws_member_winback_index) as w using (site_id, member_id)
left join (table dws.dws_member_newconv_index) as n using (site_id, member_id);
comment on view dws.v_console_member is 'One row per member, with a sale or without: their profile, totals and scores.';
