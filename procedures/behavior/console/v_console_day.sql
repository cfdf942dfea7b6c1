create or replace view ads.v_console_day as
select dt, k.dau, k.pv_count, k.cart_count, k.fav_count, k.buy_count, k.buyer_count, k.conversion_rate,
  k.repurchase_rate, k.top_category_id, a.anomalies
from ads.ads_kpi_dashboard as k
full join (
  select dt, string_agg(metric, ',' order by metric) as anomalies from ads.v_console_anomaly where is_alert group by dt
) as a using (dt);
comment on view ads.v_console_day is 'One row per day from the first with events to the last, with its anomalies.';
