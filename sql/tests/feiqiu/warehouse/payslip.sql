-- Closing says what blocks it. A formula gives its amount to the cent, and a closed month's stays as it was paid.
call test.fetched('2026-03-01 08:00', '2026-03-20 08:00');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | income_seconds
  2026-03-02 | 1            | 10              | 4805
$$);
call test.build();
select test.expect($$select * from dws.payroll_blockers(1, '2026-03-01')$$, $$
  blocker     | assistant_id
  not_fetched |
  incomplete  | 1
$$);
call test.fetched('2026-03-01 08:00', '2026-04-01 08:00');
call test.pay_rules();
-- The hall keeps 30 an hour, so a price of 10 is a slip that must not be kept as paid.
update dws.cfg_assistant_level_price set base_price = 10 where assistant_level = 10;
call etl.run_stale('feiqiu');
select test.expect($$select * from dws.payroll_blockers(1, '2026-03-01')$$, $$
  blocker      | assistant_id
  negative_pay | 1
$$);
update dws.cfg_assistant_level_price set base_price = 100 where assistant_level = 10;
call etl.run_stale('feiqiu');
select test.expect_none($$select * from dws.payroll_blockers(1, '2026-03-01')$$);
select dws.close_payroll(1, '2026-03-01');

update dws.cfg_assistant_level_price set base_price = 130 where assistant_level = 10;
create view test.base as select * from dws.console_payslip(1, '2026-03-01', 1, false) where line = 'base_income';
select test.expect('test.base', $$
  current_working
  Hours or prices have changed, so this is to be recalculated.
$$);
call etl.run_stale('feiqiu');
select test.expect($$select *, split_part(working, ': ', 2) as formula from test.base$$, $$
  amount | formula                         | current_amount
  93.43  | (1 h 20 min 5 s) × (¥100 − ¥30) | 133.47
$$);
select test.expect('dws.v_console_pay', $$
  status | gross_salary | current_salary | difference
  paid   | 93.43        | 133.47         | 40.04
$$);
