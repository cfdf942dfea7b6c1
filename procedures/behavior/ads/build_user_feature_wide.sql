-- work_mem keeps the users' totals in memory: a fifth less time at a quarter of a million users.
-- Discouraging nested loops saves another twentieth.
create or replace procedure ads.build_user_feature_wide(p_site_id bigint)
language plpgsql set search_path = '' set work_mem = '128MB' set enable_nestloop = off as $$
declare
  v_day date := dws.behavior_as_of_day();
  v_user_ids bigint[]; -- NULL is all, as when the as-of day has moved.
begin
  if v_day = (select as_of_dt from ads.ads_user_feature_wide limit 1) then
    v_user_ids := dwd.changed_ids('user');
  end if;
  delete from ads.ads_user_feature_wide where v_user_ids is null or user_id = any (v_user_ids);

  insert into ads.ads_user_feature_wide (
    user_id, as_of_dt, pv_count_3d, cart_count_3d, fav_count_3d, buy_count_3d,
    pv_count_7d, cart_count_7d, fav_count_7d, buy_count_7d,
    favorite_category_id, most_active_hour, last_active_dt, days_since_last_buy, buy_days, buy_count, rfm_segment)
  with users as materialized (
    select user_id,
      sum(pv_count) filter (where dt > v_day - 3) as pv_3d, sum(cart_count) filter (where dt > v_day - 3) as cart_3d,
      sum(fav_count) filter (where dt > v_day - 3) as fav_3d, sum(buy_count) filter (where dt > v_day - 3) as buy_3d,
      sum(pv_count) filter (where dt > v_day - 7) as pv_7d, sum(cart_count) filter (where dt > v_day - 7) as cart_7d,
      sum(fav_count) filter (where dt > v_day - 7) as fav_7d, sum(buy_count) filter (where dt > v_day - 7) as buy_7d,
      max(dt) as last_active_dt, v_day - max(dt) filter (where buy_count > 0) as recency,
      count(*) filter (where buy_count > 0) as buy_days, sum(buy_count) as buys
    from dws.dws_user_daily
    where dt <= v_day and (v_user_ids is null or user_id = any (v_user_ids))
    group by user_id
  ), means as materialized (
    select avg(recency) as recency, avg(buy_days) as buy_days, avg(buys) as buys from users where buys > 0
  ), tastes as (
    -- Of equally frequent values, mode takes the first.
    -- The trails are sorted before they are unnested, as they are far fewer than their events.
    select user_id, mode() within group (order by category_id) as category_id,
      mode() within group (order by hour) as hour
    from (
      select user_id, unnest(category_ids) as category_id, unnest(hours) as hour
      from dwd.dwd_behavior_trail
      where dt > v_day - 7 and dt <= v_day and (v_user_ids is null or user_id = any (v_user_ids))
      order by user_id) as events
    group by user_id
  )
  select u.user_id, v_day,
    coalesce(u.pv_3d, 0), coalesce(u.cart_3d, 0), coalesce(u.fav_3d, 0), coalesce(u.buy_3d, 0),
    coalesce(u.pv_7d, 0), coalesce(u.cart_7d, 0), coalesce(u.fav_7d, 0), coalesce(u.buy_7d, 0),
    t.category_id, t.hour, u.last_active_dt, u.recency, u.buy_days, u.buys,
    ads.rfm_segment(
      is_recent => u.recency <= (select recency from means),
      is_frequent => u.buy_days > (select buy_days from means),
      is_big => u.buys > (select buys from means))
  from users as u
  left join tastes as t using (user_id);

  -- The means above were of these users alone, and their buys may have moved the true ones past other users.
  if v_user_ids is not null then
    call ads.renew_rfm_segments();
  end if;
end $$;
comment on procedure ads.build_user_feature_wide is 'Describes every user as of dws.behavior_as_of_day. Later events do not count.';

select etl.register_task(
  code => 'ADS_USER_FEATURE_WIDE', pipeline => 'behavior', layer => 'ADS', grain => 'snapshot',
  procedure => 'ads.build_user_feature_wide', target => 'ads.ads_user_feature_wide',
  depends_on => '{DWS_USER_DAILY,DWD_USER_BEHAVIOR_DI}',
  reach => '{"DWS_USER_DAILY": "etl.same_keys", "DWD_USER_BEHAVIOR_DI": "etl.same_keys"}');
