create or replace view dws.v_chain_cards as
select chain_id, tenant_id, card_id, member_id, card_type_name, is_cash, balance
from (
  select distinct on (s.chain_id, c.card_id) s.chain_id, s.tenant_id, c.card_id, c.member_id, c.card_type_name, c.is_cash, c.balance, c.is_current
  from dws.v_member_card as c
  join dws.v_site_chain as s using (site_id)
  order by s.chain_id, c.card_id, case when c.is_current then c.observed_at else c.valid_to end desc, c.is_current desc, c.site_id
) as latest
where is_current;
comment on view dws.v_chain_cards is 'One row per live card of a chain. Every hall lists the same cards; the one that saw the latest change is believed.';
