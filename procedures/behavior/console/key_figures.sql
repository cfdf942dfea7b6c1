create or replace function ads.key_figures(days datemultirange)
returns table (
  user_count bigint, pv_count bigint, cart_count bigint, fav_count bigint, buy_count bigint, buyer_count bigint,
  conversion_rate numeric, repurchase_rate numeric)
language plpgsql stable set search_path = '' set work_mem = '64MB' set plan_cache_mode = force_custom_plan as $$
#variable_conflict use_column
declare
  v_days date[] := array(select dt from ads.ads_kpi_dashboard where days @> dt);
begin
  return query
  with users as (
    -- Sorting bare ids, as "distinct" does here, takes a third less time than grouping by them.
    select count(distinct user_id) as users from dws.dws_user_daily where dt = any (v_days)
  ), buyers as (
    select count(*) as buyers, count(*) filter (where buy_days > 1) as repeat_buyers
    from (
      select count(*) as buy_days from dws.dws_user_buys
      where dt >= lower(days) - 7 and dt < upper(days) and (dt < lower(days) or days @> dt)
      group by user_id having max(dt) >= lower(days)) as bought
  ), events as (
    select sum(pv_count)::bigint as pv, sum(cart_count)::bigint as cart, sum(fav_count)::bigint as fav,
      sum(buy_count)::bigint as buy
    from ads.ads_kpi_dashboard where dt = any (v_days)
  )
  select users, pv, cart, fav, buy, buyers, round(buyers::numeric / users, 8),
    round(repeat_buyers::numeric / nullif(buyers, 0), 8)
  from users, buyers, events
  where users > 0;
end $$;
comment on function ads.key_figures is
  'ads_kpi_dashboard for some days together, with each user counted once. A repurchase is a buy on a second day, '
  'among these or the 7 before the first.';
