-- WBI, worked by hand; the same scores asked for a past day; and which parameter row wins.
call test.visits(1, '{20, 30, 35, 65, 180}');
call test.visits(2, '{5, 10, 15, 40}');
select test.dwd('dwd_recharge_order', $$
  biz_date   | member_id
  2026-06-09 | 1
$$);
select test.dwd('dim_member_card_account', $$
  card_id | member_id | card_type_name | balance | valid_from          | valid_to            | is_current
  1       | 1         | 储值卡         | 0       | -infinity           | 2026-07-01 11:00+08 | false
  1       | 1         | 储值卡         | 500     | 2026-07-01 11:00+08 | infinity            | true
  2       | 2         | 储值卡         | -900    | -infinity           | infinity            | true
$$);
call test.build();

-- 1: gaps of 10, 5 and 30 days weigh 0.6300, 0.5 and 0.4454, and two are shorter than 20: p = 0.7172. Value is ln 3 + ln 2.
-- 2: no gap is shorter than 5. It spent 300 in 14 days, where 140 was expected.
select test.expect($$
  select member_id, round(overdue_score, 4) as overdue, drop_score, recharge_score, round(value_score, 4) as value, round(raw_score, 4) as raw
  from dws.dws_member_winback_index$$, $$
  member_id | overdue | drop_score | recharge_score | value  | raw
  1         | 0.5144  | 1          | 0.125          | 1.7918 | 4.2290
  2         | 0       | 0          | 0              | 1.0986 | 1.3183
$$);

-- On 17 June member 1 had spent 150 in 14 days and 600 in 60, 750 in all, and had nothing on the card. Member 2 was new.
select test.expect($$
  select member_id, stat_date, days_since_visit, drop_score, round(value_score, 4) as value from dws.winback_index(1, '2026-06-17')$$, $$
  member_id | stat_date  | days_since_visit | drop_score | value
  1         | 2026-06-17 | 7                | 0          | 1.2528
$$);
-- On 26 June member 2 had spent 450 in 14 days. With 1800 more in the 60, 560 was expected.
call test.visits(2, '{45}', 1800);
call test.build();
select test.expect($$select round(drop_score, 4) as drop from dws.winback_index(1, '2026-06-26') where member_id = 2$$, $$
  drop
  0.1964
$$);

select test.given('dws.cfg_index_parameters', $$
  site_id | param_name | param_value | effective_from | effective_to
          | w_over     | 9           | 2026-06-01     |
  1       | w_over     | 8           | 2026-01-01     |
  1       | w_over     | 0           | 2026-02-01     | 2026-06-30
  2       | w_drop     | 7           | 2026-01-01     |
          | w_drop     | 6           | 2026-07-01     |
          | w_re       | 8           | 2026-01-01     |
          | w_value    | 0           | 2026-01-01     |
$$, '{"index_type": "WBI"}');
call etl.run_stale('feiqiu');
select test.expect_same('select * from dws.dws_member_winback_index where member_id = 1', 'select 2 as raw_score');
