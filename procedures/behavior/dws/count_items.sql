-- work_mem keeps a day's sort in memory. With sorts discouraged, the plan has only those that are asked for here.
-- Each of the two saves about a tenth of the time.
create or replace procedure dws.count_items(p_day date)
language plpgsql set search_path = '' set work_mem = '128MB' set enable_sort = off as $$
begin
  delete from dws.dws_item_tally where dt = p_day;

  -- Most events are page views. So all events are counted by bare id, and only the few others by their step.
  insert into dws.dws_item_tally (dt, pv_count, cart_count, fav_count, buy_count, buyer_count, item_ids)
  with sorted_ids as (
    -- A day has hundreds of thousands of items, and sorting bare ids is faster than hashing them.
    select unnest(item_ids) as item_id from dwd.dwd_behavior_trail where dt = p_day order by item_id
  ), all_events as (
    select item_id, count(*) as events from sorted_ids group by item_id
  ), active_users_events as (
    -- Step 1 is a page view. The trails of users who did nothing else need not be unpacked.
    select user_id, unnest(item_ids) as item_id, unnest(steps) as step
    from dwd.dwd_behavior_trail
    where dt = p_day and 1 < any (steps)
  ), other_than_views as (
    select item_id, count(*) as events,
      count(*) filter (where step = 2) as cart,
      count(*) filter (where step = 3) as fav,
      count(*) filter (where step = 4) as buy,
      count(distinct user_id) filter (where step = 4) as buyers
    from active_users_events
    where step > 1
    group by item_id
  ), items as (
    select item_id, a.events - coalesce(o.events, 0) as pv, o.cart, o.fav, o.buy, o.buyers
    from all_events as a left join other_than_views as o using (item_id)
    order by item_id -- so that the same events give the same arrays, which dws.item_views can search
  )
  -- Items with equal counts share a row, which the view dws.dws_item_daily unpacks.
  select p_day, pv, coalesce(cart, 0), coalesce(fav, 0), coalesce(buy, 0), coalesce(buyers, 0), array_agg(item_id)
  from items
  group by pv, cart, fav, buy, buyers;
end $$;
comment on procedure dws.count_items is 'Replaces a day''s tallies: counts what was done with each item.';
