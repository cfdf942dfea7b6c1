-- A few late events redo their own users and items, and leave the rows of all others where they lie.
call test.land('a.csv', $$
  1 10 5 pv  2017-11-25 10:00:00
  1 11 5 pv  2017-11-25 10:50:00
  2 20 6 pv  2017-11-25 10:00:00
  2 20 6 fav 2017-11-25 10:00:30
  2 20 6 buy 2017-11-25 10:01:00
  3 11 5 pv  2017-11-25 10:00:00
$$);
call etl.run_stale('behavior');
create view untouched as
select 'trail' as name, ctid::text as place from dwd.dwd_behavior_trail where user_id = 2
union all select 'user', ctid::text from dws.dws_user_daily where user_id = 2
union all select 'buys', ctid::text from dws.dws_user_buys where user_id = 2
union all select 'item', ctid::text from dws.dws_item_tally where item_ids = '{20}'
union all select 'features', ctid::text from ads.ads_user_feature_wide where user_id = 3;
create table untouched_before as table untouched;

-- The first joins user 1's two sessions, and the last is a repeat.
call test.land('late.csv', $$
  1 10 5 buy 2017-11-25 10:25:00
  1 12 5 buy 2017-11-25 10:26:00
  1 11 5 pv  2017-11-25 10:50:00
$$);
call etl.run_stale('behavior');
select test.expect_same('table untouched', 'table untouched_before');
select test.expect('select * from dws.dws_user_daily where user_id = 1',
  e'pv_count | buy_count | session_count \n 2 | 2 | 1');
select test.expect('dws.dws_item_daily', $$
  item_id | pv_count | buy_count | buyer_count
  10      | 1        | 1         | 1
  11      | 2        | 0         | 0
  12      | 0        | 1         | 1
  20      | 1        | 1         | 1
$$);
select test.expect('ads.ads_user_feature_wide', $$
  user_id | rfm_segment
  1       | big_spender
  2       | new
  3       | no_purchase
$$);

-- Withdrawing them does likewise. An item that only they had is gone.
select ods.withdraw_behavior_file('late.csv');
call etl.run_stale('behavior');
select test.expect_same('table untouched', 'table untouched_before');
select test.expect('dws.dws_item_tally', $$
  item_ids | pv_count | buy_count
  {10}     | 1        | 0
  {11}     | 2        | 0
  {20}     | 1        | 1
$$);

-- A file that lands after a window was planned does not fail that window's check.
call test.land('b.csv', '1 10 5 pv 2017-11-25 12:00:00');
create table planned as select meta.next_run(etl.enqueue('behavior', tasks => '{DWD_USER_BEHAVIOR_DI}')) as run_id;
call test.land('c.csv', '4 10 5 pv 2017-11-25 12:00:00');
select meta.compute_here(run_id) from planned;
select meta.finish_run();
select test.expect('select count(*) from dwd.dwd_user_behavior_di', e'count \n 8');
