-- A repurchase looks back 7 days, not 8, and a late buy changes the days that roll over it.
call test.land('a.csv', $$
  1 11 5 buy 2017-11-02 10:00:00
  2 11 5 buy 2017-11-01 10:00:00
  1 11 9 buy 2017-11-09 10:00:00
  2 12 8 buy 2017-11-09 10:00:00
  3 13 7 pv  2017-11-09 10:00:00
  4 13 7 pv  2017-11-09 10:00:00
  4 13 7 pv  2017-11-20 10:00:00
$$);
call etl.run_stale('behavior');
select test.expect('ads.ads_kpi_dashboard', $$
  dt         | dau | pv_count | buy_count | buyer_count | conversion_rate | repurchase_rate | top_category_id
  2017-11-01 | 1   | 0        | 1         | 1           | 1               | 0               | 5
  2017-11-02 | 1   | 0        | 1         | 1           | 1               | 0               | 5
  2017-11-09 | 4   | 2        | 2         | 2           | 0.5             | 0.5             | 8
  2017-11-20 | 1   | 1        | 0         | 0           | 0               |                 |
$$);

call test.land('late.csv', '2 11 5 buy 2017-11-02 11:00:00');
call etl.run_stale('behavior');
select test.expect($$select * from ads.ads_kpi_dashboard where dt = '2017-11-09'$$, e'repurchase_rate \n 1');
select test.expect($$
  select task_code, (window_start at time zone 'Asia/Shanghai')::date as first_day, (window_end at time zone 'Asia/Shanghai')::date - 1 as last_day
  from etl.runs where request_id = (select max(request_id) from etl.requests) and task_code !~ 'RETENTION|ANOMALY|FEATURE'
$$, $$
  task_code            | first_day  | last_day
  DWD_USER_BEHAVIOR_DI | 2017-11-02 | 2017-11-02
  DWS_USER_DAILY       | 2017-11-02 | 2017-11-02
  DWS_ITEM_DAILY       | 2017-11-02 | 2017-11-02
  DWS_FUNNEL_DAILY     | 2017-11-02 | 2017-11-02
  DWS_HOURLY_ACTIVITY  | 2017-11-02 | 2017-11-02
  ADS_ITEM_TOP         | 2017-11-02 | 2017-11-02
  ADS_ATTRIBUTION_PATH | 2017-11-02 | 2017-11-02
  ADS_KPI_DASHBOARD    | 2017-11-02 | 2017-11-09
$$);
