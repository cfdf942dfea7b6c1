create or replace view dws.v_console_visit as
select site_id, v.member_id, v.visit_date, order_settle_id, v.pay_time, v.area_name,
  dws.assistant_names(v.assistant_ids, (
    select jsonb_object_agg(a.assistant_id, a.nickname) from dws.v_console_assistant as a
    where a.site_id = v.site_id and a.assistant_id = any (v.assistant_ids))) as assistants,
  v.gross_amount, v.discount_total, v.pay_amount,
  coalesce(b.balance_amount, coalesce(b.recharge_card_amount, 0) + b.gift_card_amount) as card_amount,
  o.groupbuy_pay_amount,
  v.discount_total - o.discount_gift_card as other_discounts -- A gift card is among the cards.
from dws.dws_member_visit_detail as v
left join dwd.dwd_settlement_head as b using (site_id, order_settle_id)
left join (
  select site_id, stat_date as visit_date, order_settle_id, groupbuy_pay_amount, discount_gift_card
  from dws.dws_order_summary) as o using (site_id, visit_date, order_settle_id);
comment on view dws.v_console_visit is 'One row per sale to a member, with how it was paid and the assistants by name.';
