create or replace procedure ads.build_anomaly_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from ads.ads_anomaly_daily where dt >= p_from and dt < p_to;

  insert into ads.ads_anomaly_daily (dt, metric, value, mean_7d, stddev_7d, z_score, change_rate, is_alert)
  with series as (
    select k.dt, k.dt - p_from as day_no, m.metric, m.value
    from ads.ads_kpi_dashboard as k,
      lateral (values
        ('dau', k.dau), ('pv_count', k.pv_count), ('cart_count', k.cart_count), ('fav_count', k.fav_count), ('buy_count', k.buy_count),
        ('buyer_count', k.buyer_count), ('conversion_rate', k.conversion_rate)) as m (metric, value)
    where k.dt >= p_from - 7 and k.dt < p_to
  ), baselines as (
    select dt, metric, value,
      case when count(*) over week_before >= 3 then avg(value) over week_before end as mean,
      case when count(*) over week_before >= 3 then stddev_samp(value) over week_before end as deviation,
      sum(value) over (by_day range between 1 preceding and 1 preceding) as day_before
    from series
    window by_day as (partition by metric order by day_no), week_before as (by_day range between 7 preceding and 1 preceding)
  )
  select dt, metric, value, round(mean, 8), round(deviation, 8), z, round(value / nullif(day_before, 0) - 1, 8), coalesce(abs(z) >= 3, false)
  from baselines, round((value - mean) / nullif(deviation, 0), 8) as z
  where dt >= p_from;
end $$;
comment on procedure ads.build_anomaly_daily is 'Holds each day''s figures against those of the 7 days before.';

select etl.register_task(
  code => 'ADS_ANOMALY_DAILY', pipeline => 'behavior', layer => 'ADS',
  procedure => 'ads.build_anomaly_daily', target => 'ads.ads_anomaly_daily',
  depends_on => '{ADS_KPI_DASHBOARD}', reach => '{"ADS_KPI_DASHBOARD": 7}');
