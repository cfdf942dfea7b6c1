-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_member_card as
select c.site_id, c.card_id, c.member_id, c.card_type_name, c.balance, c.observed_at, c.valid_from, c.valid_to, c.is_current,
  coalesce(own.is_cash, shared.is_cash, c.card_type_name = '储值卡', false) as is_cash
from dwd.dim_member_card_account as c
left join (table dws.cfg_card_type) as own on own.site_id = c.site_id and own.card_type_name = c.card_type_name
left join (table dws.cfg_card_type) as shared on shared.site_id is null and shared.card_type_name = c.card_type_name;
comment on view dws.v_member_card is 'One row per version of a card, with whether its balance is cash or a gift.';
