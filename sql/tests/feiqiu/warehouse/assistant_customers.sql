-- A pair's live services up to the as-of day, in all and by span; an edit to a carried day reaches the totals.
call test.visits(null, '{}');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | member_id | income_seconds | ledger_amount | is_trash
  2026-07-01 | 1            | 7         | 999            | 999           | false
  2026-06-30 | 1            | 7         | 999            | 999           | true
  2026-06-30 | 1            |           | 999            | 999           | false
  2026-06-24 | 1            | 7         | 1              | 0.1           | false
  2026-06-23 | 1            | 7         | 2              | 0.2           | false
  2026-06-20 | 1            | 7         | 4              | 0.4           | false
  2026-06-15 | 1            | 7         | 8              | 0.8           | false
  2026-05-31 | 1            | 7         | 16             | 1.6           | false
  2026-05-01 | 1            | 7         | 32             | 3.2           | false
  2026-04-01 | 1            | 7         | 64             | 6.4           | false
  2025-12-01 | 1            | 7         | 128            | 12.8          | false
  2025-12-01 | 2            | 7         | 5              | 5             | false
$$);
call test.build();

select test.expect('select * from dws.dws_assistant_customer_stats where assistant_id = 1', $$
  service_count_7d | service_count_10d | service_count_15d | service_count_30d | service_count_60d | service_count_90d | service_seconds_7d | service_seconds_10d | service_seconds_15d | service_seconds_30d | service_seconds_60d | service_seconds_90d | service_amount_7d | service_amount_10d | service_amount_15d | service_amount_30d | service_amount_60d | service_amount_90d
  1                | 2                 | 3                 | 4                 | 5                 | 6                 | 1                  | 3                   | 7                   | 15                  | 31                  | 63                  | 0.1               | 0.3                | 0.7                | 1.5                | 3.1                | 6.3
$$);
select test.expect('dws.dws_assistant_customer_stats', $$
  assistant_id | member_id | stat_date  | first_service_date | last_service_date | service_count | service_seconds | service_amount | service_amount_90d
  1            | 7         | 2026-06-30 | 2025-12-01         | 2026-06-24        | 8             | 255             | 25.5           | 6.3
  2            | 7         | 2026-06-30 | 2025-12-01         | 2025-12-01        | 1             | 5               | 5              | 0
$$);

update dwd.dwd_assistant_service_log set is_trash = true where biz_date = '2025-12-01';
call test.changed('DWD_ASSISTANT_SERVICE_LOG', '2025-12-01');
select test.expect('dws.dws_assistant_customer_stats', $$
  assistant_id | first_service_date | service_count | service_seconds
  1            | 2026-04-01         | 7             | 127
$$);
