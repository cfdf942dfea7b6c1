create or replace view dws.v_console_member as
select site_id, member_id, m.nickname, m.mobile_masked, p.grade_name,
  case when p.is_deleted then 'deleted' when w.member_id is not null then 'established' when n.member_id is not null then 'new' else 'unscored' end as segment,
  m.first_visit_date, m.last_visit_date, m.last_recharge_date, m.visit_days_total, m.consume_amount_total, m.cash_card_balance, m.gift_card_balance,
  w.display_score as winback_score, n.display_score as newconv_score, w.usual_gap_days, w.overdue_score, w.drop_score, n.welcome_score, n.need_score,
  coalesce(w.recharge_score, n.recharge_score) as recharge_score, coalesce(w.value_score, n.value_score) as value_score
from dws.dws_member_consumption_summary as m
left join dws.v_member_profile as p using (site_id, member_id)
left join dws.dws_member_winback_index as w using (site_id, member_id)
left join dws.dws_member_newconv_index as n using (site_id, member_id);
comment on view dws.v_console_member is 'One row per member with a sale or a top-up: their profile, totals and scores.';
