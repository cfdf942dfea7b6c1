-- Views are refreshed when a source ran, and only then. Old run history is pruned, and data only under a retention.
select test.expect($$select * from dws.report_periods('2026-01-01')$$, $$
  period       | first_day  | last_day
  this_week    | 2025-12-29 | 2026-01-04
  last_week    | 2025-12-22 | 2025-12-28
  this_month   | 2026-01-01 | 2026-01-31
  last_month   | 2025-12-01 | 2025-12-31
  this_quarter | 2026-01-01 | 2026-03-31
  last_quarter | 2025-10-01 | 2025-12-31
$$);

create materialized view test.top_ups as select count(*) from dws.dws_finance_recharge_summary;
select dws.register_materialized_view('test.top_ups', '{dws_finance_recharge}');
select test.expect_error($$select dws.register_materialized_view('test.top_ups', '{DWS_FINANCE}')$$, 'DWS_FINANCE_DAILY');
select test.expect_error($$select dws.register_materialized_view('test.redone', '{DWS_FINANCE_DAILY}')$$, 'not a materialised view');
call test.visits(7, '{1, 2, 30, 91}', 10);
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | income_seconds
  2026-06-28 | 1            | 60
  2026-06-29 | 1            | 5
$$);
call test.build();
select test.expect('dws.dws_finance_periods', $$
  period       | gross_amount
  this_week    | 20
  last_week    | 10
  this_month   | 30
  last_month   | 10
  this_quarter | 40
  last_quarter | 10
$$);
select test.expect('dws.dws_assistant_periods', $$
  period       | work_days | effective_seconds
  this_week    | 1         | 5
  last_week    | 1         | 60
  this_month   | 2         | 65
  this_quarter | 2         | 65
$$);

create table test.before as table dws.cfg_materialized_view;
select test.dwd('dwd_recharge_order', $$
  biz_date   | pay_amount
  2026-06-30 | 100
$$);
call test.changed('DWD_RECHARGE_ORDER', '2026-06-30');
select test.expect_same('test.top_ups', 'select 1 as count');
select test.expect('table dws.cfg_materialized_view except table test.before', $$
  view_name
  dws.dws_finance_periods
  test.top_ups
$$);

-- Where a site's rows are right already, a view that is by_site is left alone.
truncate test.before;
insert into test.before table dws.cfg_materialized_view;
select etl.run_task('DWS_MAINTENANCE', 1);
select test.expect('table dws.cfg_materialized_view except table test.before', $$
  view_name
  test.top_ups
$$);
select test.expect_error($$select dws.register_materialized_view('test.top_ups', '{DWS_FINANCE_RECHARGE}', true)$$,
  'no column site_id');

drop materialized view test.top_ups;
update meta.etl_request set finished_at = now() - interval '10 years';
insert into dws.cfg_retention values (1, 'dws_finance_income_structure', 2);
call etl.run_stale('feiqiu');
select test.expect('select distinct stat_date from dws.dws_finance_income_structure', $$
  stat_date
  2026-06-29
  2026-06-30
$$);
select test.expect_same('select count(*) from dws.dws_finance_daily_summary', 'select 5 as count');
select etl.prune_history();
select test.expect_same('select count(*) from meta.etl_request', 'select 1 as count');
