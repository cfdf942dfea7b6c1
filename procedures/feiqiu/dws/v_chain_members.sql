create or replace view dws.v_chain_members as
with activity as (
  select s.chain_id, s.tenant_id, m.member_id, count(*) as site_count,
    (array_agg(m.site_id order by m.last_visit_date desc nulls last, m.site_id))[1] as latest_site_id,
    (array_agg(m.nickname order by m.stat_date desc, m.site_id) filter (where m.nickname is not null))[1] as nickname,
    (array_agg(m.mobile_masked order by m.stat_date desc, m.site_id) filter (where m.mobile_masked is not null))[1] as mobile_masked,
    min(m.first_visit_date) as first_visit_date, max(m.last_visit_date) as last_visit_date, max(m.last_recharge_date) as last_recharge_date,
    sum(m.consume_amount_total) as consume_amount_total
  from dws.dws_member_consumption_summary as m
  join dws.v_site_chain as s using (site_id)
  group by s.chain_id, s.tenant_id, m.member_id
), cards as (
  select chain_id, member_id, sum(balance) filter (where is_cash) as cash, sum(balance) filter (where not is_cash) as gift
  from dws.v_chain_cards
  group by chain_id, member_id
)
select chain_id, tenant_id, member_id, nickname, mobile_masked, site_count, latest_site_id, first_visit_date, last_visit_date, last_recharge_date,
  consume_amount_total, dws.cents(cash) as cash_card_balance, dws.cents(gift) as gift_card_balance
from activity left join cards using (chain_id, member_id);
comment on view dws.v_chain_members is 'One row per member of a chain with a sale or a top-up at any of its halls. Spending is added up; each card counts once.';
