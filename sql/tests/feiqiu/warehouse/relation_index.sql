-- RS, MS and ML, worked by hand.
call test.visits(null, '{}');
-- Assistant 1: the long first service keeps the meeting open until 02:00, so there is one of 4 hours, with a bonus course.
-- A second later than that, assistant 2's services are two meetings.
select test.dwd('dwd_assistant_service_log', $$
  member_id | assistant_id | biz_date   | start_use_time         | last_use_time       | skill_name | income_seconds | is_trash
  7         | 1            | 2026-06-16 | 2026-06-16 12:00+08    | 2026-06-16 22:00+08 | 基础课     | 7200           | false
  7         | 1            | 2026-06-16 | 2026-06-16 13:00+08    | 2026-06-16 14:00+08 | 附加课     | 3600           | false
  7         | 1            | 2026-06-16 | 2026-06-17 02:00+08    | 2026-06-17 03:00+08 | 基础课     | 3600           | false
  7         | 2            | 2026-06-30 | 2026-06-30 12:00+08    | 2026-06-30 13:00+08 | 基础课     | 3600           | false
  7         | 2            | 2026-06-30 | 2026-06-30 17:00:01+08 | 2026-06-30 18:00+08 | 基础课     | 3600           | false
  7         | 3            | 2026-06-30 | 2026-06-30 12:00+08    |                     | 基础课     | 3600           | true
  7         | 4            | 2026-05-01 | 2026-05-01 12:00+08    |                     | 基础课     | 3600           | false
  7         | 4            | 2026-07-01 | 2026-07-01 12:00+08    |                     | 基础课     | 3600           | false
$$);
select dws.replace_ledger(1, '[
  {"biz_date": "2026-06-09", "member_id": 7, "amount": 1000, "assistant_ids": [1, 5]},
  {"biz_date": "2026-06-30", "member_id": 7, "amount": 1500, "assistant_ids": [5]},
  {"biz_date": "2026-05-01", "member_id": 7, "amount": 1500, "assistant_ids": [6]}]', 'by hand');
call test.build();

-- 1: RS = (0.75 + 0.7 × 1.5 × 2 × 0.5) × 2^-0.84, MS = ln(0.25 / 7 ÷ (0.72364 / 30)), ML = ln 2 / 2.
-- 2: RS = 2 + 0.7 × 2, MS = ln(30 / 7).  5: ML = ln 2 / 2 + ln 4.
select test.expect($$
  select assistant_id, meeting_count, round(rs_raw, 4) as rs, round(ms_raw, 4) as ms, round(ml_raw, 4) as ml, os_display, os_label
  from dws.dws_member_assistant_relation_index$$, $$
  assistant_id | meeting_count | rs     | ms     | ml     | os_display | os_label
  1            | 1             | 1.0056 | 0.3925 | 0.3466 | 2.28       | POOL
  2            | 2             | 3.4    | 1.4553 | 0      | 7.72       | MAIN
  5            | 0             | 0      | 0      | 1.7329 | 0          | UNASSIGNED
$$);
