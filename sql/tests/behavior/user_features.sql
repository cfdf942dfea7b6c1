-- As of the 10th, 3 days start on the 8th and 7 on the 4th. Buyers average 3.3 days since a buy, 1.5 buy days and 2 buys.
call test.land('a.csv', $$
  1 1 9 buy 2017-11-03 08:00:00
  1 1 9 pv  2017-11-03 08:01:00
  1 1 7 pv  2017-11-04 21:00:00
  1 1 7 fav 2017-11-07 09:00:00
  1 1 6 buy 2017-11-08 21:00:00
  1 2 6 buy 2017-11-08 09:00:00
  2 1 5 buy 2017-11-09 10:00:00
  2 1 5 buy 2017-11-10 10:00:00
  3 1 5 buy 2017-11-10 10:00:00
  3 2 5 buy 2017-11-10 10:00:00
  3 3 5 buy 2017-11-10 10:00:00
  4 1 5 buy 2017-11-08 10:00:00
  5 1 5 buy 2017-11-01 10:00:00
  5 1 5 buy 2017-11-02 10:00:00
  6 1 5 buy 2017-11-02 10:00:00
  7 1 5 cart 2017-11-10 10:00:00
$$);
call etl.run_stale('behavior');

select test.expect('ads.ads_user_feature_wide', $$
  user_id | as_of_dt   | days_since_last_buy | buy_days | buy_count | favorite_category_id | most_active_hour | rfm_segment
  1       | 2017-11-10 | 2                   | 2        | 3         | 6                    | 9                | champion
  2       | 2017-11-10 | 0                   | 2        | 2         | 5                    | 10               | loyal
  3       | 2017-11-10 | 0                   | 1        | 3         | 5                    | 10               | big_spender
  4       | 2017-11-10 | 2                   | 1        | 1         | 5                    | 10               | new
  5       | 2017-11-10 | 8                   | 2        | 2         |                      |                  | at_risk
  6       | 2017-11-10 | 8                   | 1        | 1         |                      |                  | lapsed
  7       | 2017-11-10 |                     | 0        | 0         | 5                    | 10               | no_purchase
$$);
select test.expect('select * from ads.ads_user_feature_wide where user_id in (1, 7)', $$
  pv_count_3d | cart_count_3d | fav_count_3d | buy_count_3d | pv_count_7d | cart_count_7d | fav_count_7d | buy_count_7d
  0           | 0             | 0            | 2            | 1           | 0             | 1            | 2
  0           | 1             | 0            | 0            | 0           | 1             | 0            | 0
$$);
