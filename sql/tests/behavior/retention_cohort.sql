-- A late file moves user 3 into an earlier cohort, and its withdrawal moves them back.
call test.land('a.csv', $$
  1 1 1 pv 2017-11-01 10:00:00
  2 1 1 pv 2017-11-01 10:00:00
  1 1 1 pv 2017-11-02 10:00:00
  3 1 1 pv 2017-11-02 10:00:00
  3 1 1 pv 2017-12-02 10:00:00
$$);
call etl.run_stale('behavior');
select test.expect('ads.ads_retention_cohort', $$
  cohort_dt  | day_n | cohort_size | retained_count | retention_rate
  2017-11-01 | 0     | 2           | 2              | 1
  2017-11-01 | 1     | 2           | 1              | 0.5
  2017-11-02 | 0     | 1           | 1              | 1
  2017-11-02 | 30    | 1           | 1              | 1
$$);
create table before as table ads.ads_retention_cohort;

call test.land('late.csv', '3 1 1 pv 2017-10-31 10:00:00');
call etl.run_stale('behavior');
select test.expect('ads.ads_retention_cohort', $$
  cohort_dt  | day_n | cohort_size | retained_count
  2017-10-31 | 0     | 1           | 1
  2017-10-31 | 1     | 1           | 0
  2017-10-31 | 2     | 1           | 1
  2017-11-01 | 0     | 2           | 2
  2017-11-01 | 1     | 2           | 1
$$);

select ods.withdraw_behavior_file('late.csv');
call etl.run_stale('behavior');
select test.expect_same('ads.ads_retention_cohort', 'before');
