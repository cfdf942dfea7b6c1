create or replace procedure dws.recount_items(p_day date, p_item_ids bigint[])
language plpgsql set search_path = '' set work_mem = '128MB' as $$
begin
  update dws.dws_item_tally
  set item_ids = array(select id from (select unnest(item_ids)) as ids (id) where id <> all (p_item_ids))
  where dt = p_day and exists (select from (select unnest(item_ids)) as ids (id) where id = any (p_item_ids));

  insert into dws.dws_item_tally as t (dt, pv_count, cart_count, fav_count, buy_count, buyer_count, item_ids)
  with events as (
    select user_id, unnest(item_ids) as item_id, unnest(steps) as step from dwd.dwd_behavior_trail where dt = p_day
  ), items as (
    select item_id,
      count(*) filter (where step = 1) as pv, count(*) filter (where step = 2) as cart,
      count(*) filter (where step = 3) as fav, count(*) filter (where step = 4) as buy,
      count(distinct user_id) filter (where step = 4) as buyers
    from events
    where item_id = any (p_item_ids)
    group by item_id
  )
  select p_day, pv, cart, fav, buy, buyers, array_agg(item_id order by item_id)
  from items
  group by pv, cart, fav, buy, buyers
  on conflict (dt, pv_count, cart_count, fav_count, buy_count, buyer_count)
  do update set item_ids = array(select unnest(t.item_ids || excluded.item_ids) order by 1);

  delete from dws.dws_item_tally where dt = p_day and item_ids = '{}';
end $$;
comment on procedure dws.recount_items is
  'Takes some items out of a day''s tallies, counts them again, and puts each in the tally of its new counts.';
