create or replace view dws.v_chain_summary as
with sites as (
  select chain_id, tenant_id, count(*) as site_count from dws.v_site_chain group by chain_id, tenant_id
), members as (
  select chain_id, count(distinct member_id) as members, sum(consume_amount_total) as spent
  from dws.dws_member_consumption_summary join dws.v_site_chain using (site_id)
  group by chain_id
), cards as (
  select chain_id, count(*) as cards, sum(balance) filter (where is_cash) as cash, sum(balance) filter (where not is_cash) as gift
  from dws.v_chain_cards
  group by chain_id
)
select chain_id, tenant_id, site_count, coalesce(members, 0) as member_count, dws.cents(spent) as consume_amount_total,
  coalesce(cards, 0) as card_count, dws.cents(cash) as cash_card_balance, dws.cents(gift) as gift_card_balance
from sites left join members using (chain_id) left join cards using (chain_id);
comment on view dws.v_chain_summary is 'One row per chain: its members with a sale or a top-up, and what it owes on all live cards, each counted once.';
