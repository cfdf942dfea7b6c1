-- The baseline is those of the 7 days before that have events, if there are 3. The 4th has none.
select test.given('ads.ads_kpi_dashboard', $$
  dt         | dau
  2017-11-01 | 90
  2017-11-02 | 100
  2017-11-03 | 110
  2017-11-05 | 130
  2017-11-10 | 90
  2017-11-11 | 50
$$);
select test.run('ADS_ANOMALY_DAILY', '2017-11-01', '2017-11-05');
select test.run('ADS_ANOMALY_DAILY', '2017-11-05', '2017-11-20');

select test.expect($$select * from ads.ads_anomaly_daily where metric = 'dau'$$, $$
  dt         | value | mean_7d | stddev_7d | z_score | change_rate | is_alert
  2017-11-01 | 90    |         |           |         |             | false
  2017-11-02 | 100   |         |           |         | 0.11111111  | false
  2017-11-03 | 110   |         |           |         | 0.1         | false
  2017-11-05 | 130   | 100     | 10        | 3       |             | true
  2017-11-10 | 90    |         |           |         |             | false
  2017-11-11 | 50    |         |           |         | -0.44444444 | false
$$);
select test.expect($$select * from ads.ads_anomaly_daily where metric = 'buy_count' and dt = '2017-11-05'$$, $$
  mean_7d | stddev_7d | z_score | is_alert
  0       | 0         |         | false
$$);
