create or replace view ads.v_console_anomaly as
select dt, metric, round(value * scale, 2) as value, round(mean_7d * scale, 2) as mean_7d, z_score, change_rate, is_alert
from ads.ads_anomaly_daily, lateral (select case metric when 'conversion_rate' then 100 else 1 end) as s (scale)
union all
select dt + n, 'no_events', null, null, null, null, true
from (select dt, lead(dt) over (order by dt) - dt as days_to_next from ads.ads_kpi_dashboard) as days,
  generate_series(1, days_to_next - 1) as n;
comment on view ads.v_console_anomaly is
  'One row per day and metric, with the conversion rate in percent, and an alert for each day that has no events and '
  'lies between days that have.';
