-- A session ends after more than 30 minutes and at midnight in Shanghai. Events of one second go by step, item and category.
set local timezone = 'America/Los_Angeles';
call test.land('a.csv', $$
  1 12 5 buy  2017-11-26 10:30:00
  1 11 5 pv   2017-11-26 10:00:00
  1 13 6 pv   2017-11-26 10:30:00
  1 13 5 pv   2017-11-26 10:30:00
  1 12 7 pv   2017-11-26 10:30:00
  1 14 5 fav  2017-11-26 11:00:01
  1 15 5 pv   2017-11-26 23:59:59
  1 15 5 cart 2017-11-27 00:00:00
  2 11 5 pv   2017-11-26 10:00:00
$$);
call etl.run_stale('behavior');

select test.expect('dwd.dwd_user_behavior_di', $$
  user_id | item_id | category_id | dt         | event_hour | session_id   | session_seq | session_dur_sec | prev_behavior | behavior_type | next_behavior
  1       | 11      | 5           | 2017-11-26 | 10         | 1-1511661600 | 1           | 1800            |               | pv            | pv
  1       | 12      | 7           | 2017-11-26 | 10         | 1-1511661600 | 2           | 1800            | pv            | pv            | pv
  1       | 13      | 5           | 2017-11-26 | 10         | 1-1511661600 | 3           | 1800            | pv            | pv            | pv
  1       | 13      | 6           | 2017-11-26 | 10         | 1-1511661600 | 4           | 1800            | pv            | pv            | buy
  1       | 12      | 5           | 2017-11-26 | 10         | 1-1511661600 | 5           | 1800            | pv            | buy           |
  1       | 14      | 5           | 2017-11-26 | 11         | 1-1511665201 | 1           | 0               |               | fav           |
  1       | 15      | 5           | 2017-11-26 | 23         | 1-1511711999 | 1           | 0               |               | pv            |
  1       | 15      | 5           | 2017-11-27 | 0          | 1-1511712000 | 1           | 0               |               | cart          |
  2       | 11      | 5           | 2017-11-26 | 10         | 2-1511661600 | 1           | 0               |               | pv            |
$$);
select test.expect($$select * from dwd.dwd_user_behavior_di where item_id = 15 or funnel_step > 2$$, $$
  behavior_name | funnel_step | event_time             | day_of_week | is_weekend | quality_flag | source_file
  购买          | 4           | 2017-11-26 10:30:00+08 | 7           | true       | ok           | a.csv
  收藏          | 3           | 2017-11-26 11:00:01+08 | 7           | true       | ok           | a.csv
  浏览          | 1           | 2017-11-26 23:59:59+08 | 7           | true       | ok           | a.csv
  加购          | 2           | 2017-11-27 00:00:00+08 | 1           | false      | ok           | a.csv
$$);
