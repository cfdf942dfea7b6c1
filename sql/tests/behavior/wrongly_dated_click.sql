create function test.clicks(p_users integer, p_first_day integer, p_last_day integer) returns text language sql as $$
  select string_agg(format('%s 1 5 pv 2017-11-%s 10:00:00', user_id, day), ' ')
  from generate_series(1, p_users) as user_id, generate_series(p_first_day, p_last_day) as day
$$;
call test.land('a.csv', test.clicks(20, 9, 10));
call etl.run_stale('behavior');
create temp table before as table ads.ads_user_feature_wide;

-- Neither a click years later nor one on the next day changes anybody's features.
call test.land('b.csv', '1 1 5 buy 2021-06-01 10:00:00  99 1 5 pv 2017-11-11 10:00:00');
call etl.run_stale('behavior');
select test.expect_same('ads.ads_user_feature_wide', 'table before');

-- A tenth of the users make a day, and then its earlier click counts too.
call test.land('c.csv', '2 1 5 pv 2017-11-11 11:00:00');
call etl.run_stale('behavior');
select test.expect('select * from ads.ads_user_feature_wide where user_id in (1, 2, 99)', $$
  user_id | as_of_dt   | pv_count_7d | buy_count
  1       | 2017-11-11 | 2           | 0
  2       | 2017-11-11 | 3           | 0
  99      | 2017-11-11 | 1           | 0
$$);

-- If traffic stays that low for a week, it is the usual traffic.
call test.land('d.csv', test.clicks(1, 12, 17));
call etl.run_stale('behavior');
select test.expect_same('select dws.behavior_as_of_day() as day', $$select date '2017-11-17' as day$$);
