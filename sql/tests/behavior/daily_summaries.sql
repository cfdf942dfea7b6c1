-- User 1 takes every step but fav, 2 only views, 3 buys with no view, 4 only marks a favourite.
call test.land('a.csv', $$
  1 11 5 pv   2017-11-26 09:50:00
  1 11 5 cart 2017-11-26 10:05:00
  1 11 5 buy  2017-11-26 10:06:00
  1 11 5 buy  2017-11-26 20:00:00
  1 12 5 buy  2017-11-26 20:01:00
  2 11 5 pv   2017-11-26 10:00:00
  2 11 5 pv   2017-11-26 10:01:00
  2 11 5 pv   2017-11-26 10:02:00
  3 11 5 buy  2017-11-26 20:30:00
  4 13 6 fav  2017-11-26 20:30:00
  2 11 5 pv   2017-11-27 10:00:00
$$);
call etl.run_stale('behavior');

select test.expect($$select * from dws.dws_user_daily where dt = '2017-11-26'$$, $$
  user_id | pv_count | cart_count | fav_count | buy_count | session_count | active_hours | buy_item_count | buy_category_count
  1       | 1        | 1          | 0         | 3         | 2             | 3            | 2              | 1
  2       | 3        | 0          | 0         | 0         | 1             | 1            | 0              | 0
  3       | 0        | 0          | 0         | 1         | 1             | 1            | 1              | 1
  4       | 0        | 0          | 1         | 0         | 1             | 1            | 0              | 0
$$);
select test.expect($$select * from dws.dws_item_daily where dt = '2017-11-26'$$, $$
  item_id | pv_count | cart_count | fav_count | buy_count | buyer_count | pv_to_buy_rate | cart_to_buy_rate | fav_to_buy_rate
  11      | 4        | 1          | 0         | 3         | 2           | 0.75           | 3                |
  12      | 0        | 0          | 0         | 1         | 1           |                |                  |
  13      | 0        | 0          | 1         | 0         | 0           |                |                  | 0
$$);
select test.expect('dws.dws_funnel_daily', $$
  dt         | funnel_step | user_count | reached_count | step_rate  | overall_rate
  2017-11-26 | 1           | 2          | 4             | 1          | 1
  2017-11-26 | 2           | 1          | 3             | 0.75       | 0.75
  2017-11-26 | 3           | 1          | 3             | 1          | 0.75
  2017-11-26 | 4           | 2          | 2             | 0.66666667 | 0.5
  2017-11-27 | 1           | 1          | 1             | 1          | 1
  2017-11-27 | 2           | 0          | 0             | 0          | 0
  2017-11-27 | 3           | 0          | 0             |            | 0
  2017-11-27 | 4           | 0          | 0             |            | 0
$$);
select test.expect($$select * from dws.dws_hourly_activity where dt = '2017-11-26'$$, $$
  event_hour | user_count | pv_count | cart_count | fav_count | buy_count
  9          | 1          | 1        | 0          | 0         | 0
  10         | 2          | 3        | 1          | 0         | 1
  20         | 3          | 0        | 0          | 1         | 3
$$);
