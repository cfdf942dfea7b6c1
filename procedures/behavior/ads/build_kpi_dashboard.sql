-- work_mem keeps the join of buyers in memory. Without nested loops, it stays quick on days that the statistics lack.
create or replace procedure ads.build_kpi_dashboard(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set work_mem = '64MB' set enable_nestloop = off as $$
begin
  delete from ads.ads_kpi_dashboard where dt >= p_from and dt < p_to;

  insert into ads.ads_kpi_dashboard (
    dt, dau, pv_count, cart_count, fav_count, buy_count, buyer_count, conversion_rate, repurchase_rate, top_category_id)
  with totals as (
    select dt, count(*) as dau, sum(pv_count) as pv, sum(cart_count) as cart, sum(fav_count) as fav, sum(buy_count) as buy,
      count(*) filter (where buy_count > 0) as buyers
    from dws.dws_user_daily
    where dt >= p_from and dt < p_to
    group by dt
  ), repeats as materialized (
    select dt, count(*) as repeat_buyers
    from dws.dws_user_buys as b
    where dt >= p_from and dt < p_to and exists (
      select from dws.dws_user_buys as earlier
      where earlier.user_id = b.user_id and earlier.dt between b.dt - 7 and b.dt - 1
        and earlier.dt >= p_from - 7 and earlier.dt < p_to)
    group by dt
  ), top_categories as materialized (
    select distinct on (dt) dt, category_id
    from (select dt, unnest(category_ids) as category_id
          from dws.dws_user_buys where dt >= p_from and dt < p_to) as buys
    group by dt, category_id
    order by dt, count(*) desc, category_id
  )
  select dt, dau, pv, cart, fav, buy, buyers, round(buyers::numeric / dau, 8),
    round(coalesce(repeat_buyers, 0)::numeric / nullif(buyers, 0), 8), category_id
  from totals
  left join repeats using (dt)
  left join top_categories using (dt);
end $$;
comment on procedure ads.build_kpi_dashboard is 'Sums up each day. Its repurchase rate reads the 7 days before.';

select etl.register_task(
  code => 'ADS_KPI_DASHBOARD', pipeline => 'behavior', layer => 'ADS',
  procedure => 'ads.build_kpi_dashboard', target => 'ads.ads_kpi_dashboard',
  depends_on => '{DWS_USER_DAILY}', reach => '{"DWS_USER_DAILY": 7}');
