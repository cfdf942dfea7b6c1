-- Only a month that is over, up to date and fully calculated can be closed. What was paid then stays, and differences are listed.
call test.fetched('2026-03-01 08:00', '2026-04-01 08:00');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | income_seconds
  2026-03-02 | 1            | 10              | 3600
  2026-03-02 | 2            | 10              | 3600
  2026-03-02 | 3            | 10              | 3600
  2026-03-02 | 4            | 10              | 3600
$$);
call test.build();
select test.expect_error($$select dws.close_payroll(1, '2026-03-01')$$, 'assistant 1 has the status no_tier');
call test.pay_rules();
select test.expect_error($$select dws.close_payroll(1, '2026-03-01')$$, 'work is waiting for DWS_ASSISTANT_SALARY');
call etl.run_stale('feiqiu');
select test.expect_error($$select dws.close_payroll(1, '2026-02-01')$$, 'no salary was calculated');
select test.expect_error($$select dws.close_payroll(1, etl.today('feiqiu', 1))$$, 'the month has not ended');

select test.expect_same($$select dws.close_payroll(site_id => 1, month => '2026-03-17') as salaries$$, 'select 4 as salaries');
select test.expect_none('dws.v_salary_adjustments');

update dwd.dwd_assistant_service_log set income_seconds = 5400 where assistant_id = 1;
update dwd.dwd_assistant_service_log set assistant_id = 5 where assistant_id = 2;
update dwd.dwd_assistant_service_log set assistant_level = 99 where assistant_id = 3;
call test.build();
select test.expect('dws.v_salary_adjustments', $$
  assistant_id | paid_salary | current_salary | difference | status
  1            | 70          | 105            | 35         | ok
  2            | 70          | 0              | -70        | no_work
  3            | 70          |                |            | no_price
  5            | 0           | 70             | 70         | ok
$$);

select test.expect_error($$select dws.close_payroll(1, '2026-03-01')$$, 'closed already');
select test.expect_error(statement, 'a closed payroll cannot be changed')
from unnest(array['update dws.dws_payroll_paid set gross_salary = 1', 'delete from dws.dws_payroll_close', 'truncate dws.dws_payroll_paid']) as statement;
