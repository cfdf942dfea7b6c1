create or replace view ads.v_console_anomaly as
select dt, metric, round(value * scale, 2) as value, round(mean_7d * scale, 2) as mean_7d, z_score, change_rate, is_alert
from ads.ads_anomaly_daily, lateral (select case metric when 'conversion_rate' then 100 else 1 end) as s (scale);
comment on view ads.v_console_anomaly is 'One row per day and metric, with the conversion rate in percent.';
