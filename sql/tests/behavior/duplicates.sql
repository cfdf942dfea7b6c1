-- Of identical rows, in one file or two, one is ok. The others have no session and count nowhere.
call test.land('a.csv', $$
  1 11 5 pv  2017-11-26 10:00:00
  1 11 5 buy 2017-11-26 10:01:00
  1 11 5 buy 2017-11-26 10:01:00
$$);
call test.land('b.csv', '1 11 5 buy 2017-11-26 10:01:00');
call etl.run_stale('behavior');

select test.expect('dwd.dwd_user_behavior_di', $$
  behavior_type | quality_flag | source_file | event_hour | session_id   | session_seq | session_dur_sec | prev_behavior | next_behavior
  pv            | ok           | a.csv       | 10         | 1-1511661600 | 1           | 60              |               | buy
  buy           | ok           | a.csv       | 10         | 1-1511661600 | 2           | 60              | pv            |
  buy           | duplicate    | a.csv       | 10         |              |             |                 |               |
  buy           | duplicate    | b.csv       | 10         |              |             |                 |               |
$$);
select test.expect(name, e'pv_count | buy_count \n 1 | 1')
from unnest('{dws.dws_user_daily,dws.dws_item_daily,dws.dws_hourly_activity,ads.ads_kpi_dashboard,ads.ads_item_top}'::text[]) as name;
