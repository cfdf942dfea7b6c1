-- User 1 comes on three days and buys item 7 on two of them. User 2 fills the cart on one day and buys on another.
-- Nothing happens on the 27th. Item 9 is one of 400 that are viewed once on the 28th, and so lies in a long tally.
select set_config('test.lines', string_agg(format('3 %s 5 pv 2017-11-28 09:00:00', item), e'\n' order by md5(item::text)), true)
from generate_series(9, 408) as item;
call test.land('a.csv', current_setting('test.lines') || $$
  1 7 5 buy  2017-11-25 10:00:00
  2 8 5 cart 2017-11-25 10:00:00
  1 8 5 pv   2017-11-26 10:00:00
  1 7 5 buy  2017-11-28 10:00:00
  2 8 5 buy  2017-11-28 10:00:00
  2 9 5 buy  2017-11-28 10:01:00
  2 9 5 pv   2017-11-25 10:01:00
$$);
call etl.run_stale('behavior');

select test.expect($$select * from dws.funnel('2017-11-25', '2017-11-28')$$, $$
  behavior_type | user_count | reached_count
  pv            | 3          | 3
  cart          | 1          | 2
  fav           | 0          | 2
  buy           | 2          | 2
$$);
select test.expect($$select * from ads.key_figures('{[2017-11-25,2017-11-28]}')$$, $$
  user_count | pv_count | buy_count | buyer_count | conversion_rate | repurchase_rate
  3          | 402      | 4         | 2           | 0.66666667      | 0.5
$$);
select test.expect($$select * from ads.top_items('2017-11-25', '2017-11-28')$$, $$
  item_rank | item_id | buy_count | pv_count | buyer_count
  1         | 7       | 2         | 0        | 1
  2         | 9       | 1         | 2        | 1
  3         | 8       | 1         | 1        | 1
$$);
select test.expect_same($$select * from dws.item_views(array(select generate_series(1, 500)), '2017-11-25', '2017-11-28')$$,
  'select item_id, sum(pv_count) as pv_count from dws.dws_item_daily where pv_count > 0 group by item_id');

-- A period of one day has that day's figures.
select test.expect_same($$select * from dws.funnel('2017-11-28', '2017-11-28')$$, $$
  select funnel_step, user_count, reached_count, step_rate, overall_rate from dws.dws_funnel_daily where dt = '2017-11-28'$$);
select test.expect_same($$select * from ads.key_figures('{[2017-11-28,2017-11-28]}')$$, $$
  select dau as user_count, buyer_count, conversion_rate, repurchase_rate from ads.ads_kpi_dashboard where dt = '2017-11-28'$$);
select test.expect_same($$select * from ads.top_items('2017-11-28', '2017-11-28')$$, $$
  select item_rank, item_id, buy_count, pv_count, buyer_count from ads.ads_item_top where dt = '2017-11-28'$$);

select test.expect('select * from ads.v_console_anomaly where is_alert', $$
  dt         | metric
  2017-11-27 | no_events
$$);
