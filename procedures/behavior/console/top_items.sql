create or replace function ads.top_items(first_day date, last_day date)
returns table (item_rank bigint, item_id bigint, buy_count bigint, pv_count bigint, buyer_count bigint)
language sql stable set search_path = '' set work_mem = '64MB' as $$
  with buys as materialized (
    select user_id, unnest(item_ids) as item_id from dws.dws_user_buys where dt between first_day and last_day
  ), candidates as materialized ( -- Views decide among those with as many buys as the hundredth.
    select item_id, count(*) as buys from buys group by item_id order by 2 desc fetch first 100 rows with ties
  ), top as materialized (
    select item_id, c.buys, coalesce(v.pv_count, 0) as views
    from candidates as c
    left join dws.item_views(array(select item_id from candidates), first_day, last_day) as v using (item_id)
    order by 2 desc, 3 desc, 1
    limit 100
  )
  select row_number() over (order by t.buys desc, t.views desc, item_id), item_id, t.buys, t.views,
    count(distinct b.user_id)
  from top as t join buys as b using (item_id)
  group by item_id, t.buys, t.views
  order by 1
$$;
comment on function ads.top_items is 'ads_item_top for a period, both days included. A buyer counts once for an item.';
