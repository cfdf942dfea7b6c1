-- Services add up by course. Void ones are only counted, customers are distinct over the month, and ties share a rank.
insert into dws.cfg_skill_type values (null, 5, 'base'), (1, 5, 'room'), (2, 6, 'base');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | member_id | table_id | skill_id | skill_name | income_seconds | ledger_amount | is_trash
  2026-03-02 | 1            | 7         | 1        |          | 基础课     | 1000           | 10.004        | false
  2026-03-02 | 1            | 7         | 2        |          | 打赏课     | 200            | 20            | false
  2026-03-02 | 1            |           | 2        | 5        | 附加课     | 30             | 30            | false
  2026-03-02 | 1            | 8         |          | 6        | 新课       | 4              | 40            | false
  2026-03-02 | 1            | 9         | 3        |          | 基础课     | 9999           | 999           | true
  2026-03-03 | 1            | 7         | 1        |          | 专业课     | 770            | 5.004         | false
  2026-03-04 | 1            | 9         | 3        |          | 基础课     | 9999           | 999           | true
  2026-03-31 | 2            | 7         | 1        |          | 包厢课     | 2000           | 60            | false
  2026-03-05 | 3            | 7         | 1        |          | 激励课     | 1999           | 70            | false
  2026-04-01 | 3            | 7         | 1        |          | 附加课     | 50             | 1             | false
$$);
call test.build();

select test.expect('select * from dws.dws_assistant_daily_detail where assistant_id = 1', $$
  stat_date  | service_count | voided_count | base_seconds | bonus_seconds | room_seconds | total_seconds | ledger_amount | customer_count | table_count
  2026-03-02 | 4             | 1            | 1000         | 200           | 30           | 1234          | 100.00        | 2              | 2
  2026-03-03 | 1             | 0            | 770          | 0             | 0            | 770           | 5.00          | 1              | 1
  2026-03-04 | 0             | 1            | 0            | 0             | 0            | 0             | 0             | 0              | 0
$$);
select test.expect('dws.dws_assistant_monthly_summary', $$
  stat_month | assistant_id | work_days | service_count | voided_count | base_seconds | bonus_seconds | room_seconds | effective_seconds | total_seconds | ledger_amount | customer_count | hours_rank
  2026-03-01 | 1            | 2         | 5             | 2            | 1770         | 200           | 30           | 2000              | 2004          | 105.01        | 2              | 1
  2026-03-01 | 2            | 1         | 1             | 0            | 0            | 0             | 2000         | 2000              | 2000          | 60            | 1              | 1
  2026-03-01 | 3            | 1         | 1             | 0            | 0            | 1999          | 0            | 1999              | 1999          | 70            | 1              | 3
  2026-04-01 | 3            | 1         | 1             | 0            | 0            | 50            | 0            | 50                | 50            | 1             | 1              | 1
$$);

-- Called by hand for one day, a monthly procedure still does the whole month.
create table test.before as table dws.dws_assistant_monthly_summary;
call dws.build_assistant_monthly(1, '2026-03-03', '2026-03-04');
select test.expect_same('dws.dws_assistant_monthly_summary', 'test.before');
