-- No pay is invented: each obstacle is named, until it is removed.
select test.dwd('dwd_settlement_head', $$
  biz_date
  2026-03-10
$$);
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | skill_id | skill_name | income_seconds
  2026-03-02 | 1            | 10              | 1        | 基础课     | 3600
  2026-03-02 | 2            | 10              | 1        | 基础课     | 3600
  2026-03-03 | 2            | 30              | 1        | 基础课     | 3600
  2026-03-02 | 3            | 10              | 9        | 新课       | 3600
$$);
call test.fetched('2026-03-01 08:00:01', '2026-03-10 07:59:59');
call test.build();
select test.expect('select distinct status, unfetched_days, tier_code, gross_salary from dws.dws_assistant_salary_calc', $$
  status     | unfetched_days                                    | tier_code | gross_salary
  incomplete | {[2026-03-01,2026-03-02),[2026-03-09,2026-03-11)} |           |
$$);

-- The as-of day need only have been begun.
call test.fetched('2026-03-01 08:00', '2026-03-10 09:00');
call test.build();
select test.expect('select distinct status, gross_salary from dws.dws_assistant_salary_calc', $$
  status  | gross_salary
  no_tier |
$$);

call test.pay_rules();
call etl.run_stale('feiqiu');
select test.expect('dws.dws_assistant_salary_calc', $$
  assistant_id | status         | tier_code | base_income | bonus_income | guarantee_topup | sprint_bonus | rank_bonus | gross_salary
  1            | ok             | A         | 70          | 0            | 0               | 0            | 0          | 70
  2            | no_price       |           |             |              |                 |              |            |
  3            | unknown_course |           |             |              |                 |              |            |
$$);
select test.expect('select * from dws.dws_assistant_finance_analysis where assistant_id > 1', $$
  assistant_id | cost | margin
  2            |      |
  2            |      |
  3            |      |
$$);

insert into dws.cfg_assistant_level_price values (1, '2026-03-03', '2026-03-03', 30, 150, 0);
insert into dws.cfg_skill_type values (1, 9, 'bonus');
call etl.run_stale('feiqiu');
select test.expect('dws.dws_assistant_salary_calc', $$
  assistant_id | status | gross_salary
  1            | ok     | 70
  2            | ok     | 190
  3            | ok     | 100
$$);
