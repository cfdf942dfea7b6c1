-- A rule with no end applies. When it is replaced in March, only March is redone, and February, recomputed, keeps its own.
call test.pay_rules();
call test.fetched('2026-02-01 08:00', '2026-04-01 08:00');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | income_seconds
  2026-02-28 | 1            | 10              | 3600
  2026-03-01 | 1            | 10              | 3600
$$);
call test.build();
select test.expect('dws.dws_assistant_salary_calc', $$
  salary_month | gross_salary
  2026-02-01   | 70
  2026-03-01   | 70
$$);

update dws.cfg_performance_tier set effective_to = '2026-02-28' where tier_code = 'A';
insert into dws.cfg_performance_tier values (1, '2026-03-01', null, 'A', 0, 5, 0.5);
call etl.run_stale('feiqiu');
select test.expect('test.redone', $$
  task                  | from_day   | to_day
  DWS_ASSISTANT_SALARY  | 2026-03-01 | 2026-04-01
  DWS_ASSISTANT_FINANCE | 2026-03-01 | 2026-04-01
  DWS_MAINTENANCE       |            |
$$);

select test.run('DWS_ASSISTANT_SALARY', '2026-02-01', '2026-03-01', site_id => 1);
select test.expect('dws.dws_assistant_salary_calc', $$
  salary_month | gross_salary
  2026-02-01   | 70
  2026-03-01   | 95
$$);
