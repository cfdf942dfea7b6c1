create or replace function ads.top_items(first_day date, last_day date)
returns table (item_rank bigint, item_id bigint, buy_count bigint, pv_count bigint, buyer_count bigint)
language sql stable set search_path = '' set work_mem = '64MB' as $$
  with bought as (
    select unnest(item_ids) as item_id, buy_count
    from dws.dws_item_tally where dt between first_day and last_day and buy_count > 0
  ), candidates as materialized ( -- Views decide among those with as many buys as the hundredth.
    select item_id, sum(buy_count) as buys from bought group by item_id order by 2 desc fetch first 100 rows with ties
  ), top as materialized (
    select item_id, c.buys, coalesce(v.pv_count, 0) as views
    from candidates as c
    left join dws.item_views(array(select item_id from candidates), first_day, last_day) as v using (item_id)
    order by 2 desc, 3 desc, 1
    limit 100
  ), buyers as (
    select item_id, count(distinct user_id) as buyers
    from (
      select user_id, unnest(item_ids) as item_id
      from dws.dws_user_buys where dt between first_day and last_day) as buys
    where item_id in (select item_id from top)
    group by item_id
  )
  select row_number() over (order by buys desc, views desc, item_id), item_id, buys, views, coalesce(buyers, 0)
  from top left join buyers using (item_id)
  order by 1
$$;
comment on function ads.top_items is 'ads_item_top for a period, both days included. A buyer counts once for an item.';
