-- Tiers, each day's price, and the largest bonus of each type whose conditions hold.
call test.pay_rules();
call test.fetched('2026-03-01 08:00', '2026-04-01 08:00');
update dws.cfg_assistant_level_price set effective_to = '2026-03-15' where assistant_level = 10;
insert into dws.cfg_assistant_level_price values (1, '2026-03-16', null, 10, 110, 200);
select test.given('dws.cfg_bonus_rules', $$
  effective_from | rule_type | amount | assistant_level | min_hours | min_bonus_hours | hours_rank
  2026-01-01     | GUARANTEE | 1500   | 20              |           | 2               |
  2026-01-01     | GUARANTEE | 9000   | 10              |           | 2               |
  2026-01-01     | GUARANTEE | 100    |                 |           |                 |
  2026-01-01     | SPRINT    | 50     |                 | 5         |                 |
  2026-01-01     | SPRINT    | 80     |                 | 10        |                 |
  2026-03-02     | SPRINT    | 7000   |                 | 1         |                 |
  2026-01-01     | TOP_RANK  | 300    |                 |           |                 | 2
$$, '{"site_id": 1}');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | skill_name | income_seconds | is_trash
  2026-03-02 | 1            | 10              | 基础课     | 14400          | false
  2026-03-20 | 1            | 20              | 包厢课     | 14400          | false
  2026-03-20 | 1            | 20              | 附加课     | 7200           | false
  2026-03-25 | 1            | 10              | 基础课     | 3600           | true
  2026-03-15 | 2            | 10              | 基础课     | 18000          | false
  2026-03-16 | 2            | 10              | 基础课     | 17999          | false
  2026-03-02 | 3            | 10              | 附加课     | 1              | false
  2026-03-03 | 3            | 10              | 附加课     | 1              | false
  2026-03-04 | 3            | 10              | 附加课     | 1              | false
  2026-03-02 | 4            | 10              | 基础课     | 3600           | true
$$);
call test.build();

-- 1: exactly 10 hours. 4 × 80 + 4 × 100, and 2 × 240 × 0.75; level 20 on the last work day.
-- 2: a second short of tier B. 5 × 70 + 4.99972 × 80.
-- 3: 3 seconds at 100 an hour are 0.0833, and not 3 × 0.03.
select test.expect('dws.dws_assistant_salary_calc', $$
  assistant_id | status | tier_code | base_income | bonus_income | guarantee_topup | sprint_bonus | rank_bonus | gross_salary
  1            | ok     | B         | 720         | 360          | 420             | 80           | 0          | 1580
  2            | ok     | A         | 749.98      | 0            | 0               | 50           | 300        | 1099.98
  3            | ok     | A         | 0           | 0.08         | 99.92           | 0            | 0          | 100
$$);
