create or replace view dws.dws_item_daily with (security_barrier) as
select dt, unnest(item_ids) as item_id, pv_count, cart_count, fav_count, buy_count, buyer_count,
  buy_count::float8 / nullif(pv_count, 0) as pv_to_buy_rate,
  buy_count::float8 / nullif(cart_count, 0) as cart_to_buy_rate,
  buy_count::float8 / nullif(fav_count, 0) as fav_to_buy_rate
from dws.dws_item_tally
where 0::bigint <@ (select etl.readable_sites());
comment on view dws.dws_item_daily is 'One row per day and item with events.';
comment on column dws.dws_item_daily.pv_to_buy_rate is 'Buys per page view; NULL without views. The other rates are alike.';
