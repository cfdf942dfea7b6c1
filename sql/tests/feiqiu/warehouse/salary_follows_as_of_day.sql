-- The as-of day can jump over the end of a month that was fetched only in part, and back.
call test.pay_rules();
call test.fetched('2026-03-01 08:00', '2026-03-10 20:00');
select test.dwd('dwd_settlement_head', $$
  biz_date
  2026-03-10
$$);
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | income_seconds
  2026-03-02 | 1            | 10              | 3600
$$);
call test.build();
select test.expect_same('dws.dws_assistant_salary_calc', $$select 'ok' as status$$);

select test.dwd('dwd_settlement_head', $$
  biz_date
  2026-05-20
  2026-06-20
$$);
select etl.mark_changed('DWD_SETTLEMENT_HEAD', 1, '2026-05-20', '2026-05-21');
call test.changed('DWD_SETTLEMENT_HEAD', '2026-06-20');
select test.expect('dws.dws_assistant_salary_calc', $$
  status     | unfetched_days
  incomplete | {[2026-03-10,2026-04-01)}
$$);

delete from dwd.dwd_settlement_head where biz_date > '2026-03-10';
select etl.mark_changed('DWD_SETTLEMENT_HEAD', 1, '2026-05-20', '2026-05-21');
call test.changed('DWD_SETTLEMENT_HEAD', '2026-06-20');
select test.expect_same('dws.dws_assistant_salary_calc', $$select 'ok' as status$$);
