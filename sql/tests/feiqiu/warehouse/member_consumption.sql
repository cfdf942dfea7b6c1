-- The last N days end with the as-of day. Old days are carried as totals, which an edit to one of them voids.
call test.visits(7, '{0, 0, 6, 7, 9, 10, 14, 15, 29, 30, 59, 60, 89, 90, 200, 300}', 10);
call test.visits(8, '{400}', 10);
select test.dwd('dwd_recharge_order', $$
  biz_date   | member_id | settle_type
  2026-06-01 | 9         | 5
  2026-06-05 | 9         | 7
  2026-07-01 | 9         | 5
  2026-07-01 | 10        | 5
$$);
select test.dwd('dim_member', $$
  member_id | nickname          | mobile      | valid_to   | is_current
  7         | Li 138-0013-0001  | 13800130001 | infinity   | true
  8         | 5551234           | 5551234     | 2026-05-01 | false
$$);
select test.dwd('dim_member_card_account', $$
  card_id | member_id | card_type_name | balance | valid_to   | is_current
  1       | 7         | 储值卡         | 100     | infinity   | true
  2       | 7         | 台费卡         | 20      | infinity   | true
  3       | 7         | 月卡           | 3       | infinity   | true
  4       | 7         | 储值卡         | 4000    | 2026-05-01 | false
$$);
call test.build();

select test.expect('dws.dws_member_consumption_summary', $$
  member_id | stat_date  | first_visit_date | last_visit_date | last_recharge_date | visit_days_total | consume_amount_total | cash_card_balance | gift_card_balance | nickname       | mobile_masked
  7         | 2026-06-30 | 2025-09-03       | 2026-06-30      |                    | 15               | 160                  | 100               | 23                | Li 138****0001 | 138****0001
  8         | 2026-06-30 | 2025-05-26       | 2025-05-26      |                    | 1                | 10                   | 0                 | 0                 | ****34         | ****34
  9         | 2026-06-30 |                  |                 | 2026-06-01         | 0                | 0                    | 0                 | 0                 |                |
$$);
select test.expect('select * from dws.dws_member_consumption_summary where member_id = 7', $$
  visit_days_7d | visit_days_10d | visit_days_15d | visit_days_30d | visit_days_60d | visit_days_90d | consume_amount_7d | consume_amount_10d | consume_amount_15d | consume_amount_30d | consume_amount_60d | consume_amount_90d
  2             | 4              | 6              | 8              | 10             | 12             | 30                | 50                 | 70                 | 90                 | 110                | 130
$$);

insert into dws.cfg_card_type values (1, '月卡', true);
delete from dwd.dwd_settlement_head where biz_date = '2025-09-03';
call test.changed('DWD_SETTLEMENT_HEAD', '2025-09-03');
select test.expect('select * from dws.dws_member_consumption_summary where member_id = 7', $$
  first_visit_date | visit_days_total | consume_amount_total | cash_card_balance | gift_card_balance
  2025-12-12       | 14               | 150                  | 103               | 20
$$);

-- The as-of day moves on, and the days that leave the recent span are carried.
call test.visits(7, '{-100}', 10);
call test.changed('DWD_SETTLEMENT_HEAD', '2026-10-08');
select test.expect('select * from dws.dws_member_consumption_summary where member_id = 7', $$
  stat_date  | visit_days_total | consume_amount_total | visit_days_90d
  2026-10-08 | 15               | 160                  | 1
$$);
