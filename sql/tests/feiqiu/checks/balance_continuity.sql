-- Card 1 is sound. Card 2 jumps. Card 3 does not add up. Card 4 jumps over days that were never fetched, and card 5 over a visit to site 2.
select test.given('dwd.dwd_member_balance_change', $$
  site_id | balance_change_id | card_id | create_time         | biz_date   | balance_before | change_amount | balance_after
  1       | 1                 | 1       | 2026-03-01 12:00+08 | 2026-03-01 | 0              | 100           | 100
  1       | 2                 | 1       | 2026-03-01 12:00+08 | 2026-03-01 | 100            | -30           | 70
  1       | 3                 | 2       | 2026-03-01 12:00+08 | 2026-03-01 | 0              | 100           | 100
  1       | 4                 | 2       | 2026-03-05 12:00+08 | 2026-03-05 | 60             | -10           | 50
  1       | 5                 | 3       | 2026-03-02 12:00+08 | 2026-03-02 | 10             | 10            | 30
  1       | 6                 | 4       | 2026-02-01 12:00+08 | 2026-02-01 | 0              | 100           | 100
  1       | 7                 | 4       | 2026-03-04 12:00+08 | 2026-03-04 | 20             | -20           | 0
  1       | 8                 | 5       | 2026-03-01 12:00+08 | 2026-03-01 | 0              | 100           | 100
  2       | 9                 | 5       | 2026-03-02 12:00+08 | 2026-03-02 | 100            | -50           | 50
  1       | 10                | 5       | 2026-03-04 12:00+08 | 2026-03-04 | 50             | -50           | 0
$$);
call test.covered('ODS_MEMBER_BALANCE', '2026-03-01', '2026-03-09');
call test.changed('DWD_MEMBER_BALANCE_CHANGE', '2026-02-01', '2026-03-09');
select test.expect('test.failing', $$
  check_name         | day        | failed_rows
  balance_continuity | 2026-03-02 | 1
  balance_continuity | 2026-03-05 | 1
$$);

-- The missing change arrives, and clears a later day than its own.
insert into dwd.dwd_member_balance_change (site_id, balance_change_id, card_id, create_time, biz_date, balance_before, change_amount, balance_after)
values (1, 11, 2, '2026-03-03 12:00+08', '2026-03-03', 100, -40, 60);
call test.changed('DWD_MEMBER_BALANCE_CHANGE', '2026-03-03', '2026-03-04');
select test.expect('test.failing', $$
  check_name         | day
  balance_continuity | 2026-03-02
$$);

-- A change that caused a jump weeks later is deleted.
insert into dwd.dwd_member_balance_change (site_id, balance_change_id, card_id, create_time, biz_date, balance_before, change_amount, balance_after)
values (1, 12, 2, '2026-03-10 12:00+08', '2026-03-10', 50, -5, 45), (1, 13, 2, '2026-03-28 12:00+08', '2026-03-28', 50, -50, 0);
call test.covered('ODS_MEMBER_BALANCE', '2026-03-09', '2026-04-01');
call test.changed('DWD_MEMBER_BALANCE_CHANGE', '2026-03-10', '2026-03-29');
select test.expect('test.failing', e'day \n 2026-03-02 \n 2026-03-28');
delete from dwd.dwd_member_balance_change where balance_change_id = 12;
call test.changed('DWD_MEMBER_BALANCE_CHANGE', '2026-03-10', '2026-03-11');
select test.expect('test.failing', e'day \n 2026-03-02');
