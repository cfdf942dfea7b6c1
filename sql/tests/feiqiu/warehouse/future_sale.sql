-- A sale dated in the future is in no snapshot yet, and its day is booked to be redone when it comes.
call test.visits(7, '{3}');
call test.visits(7, array[date '2026-06-30' - (etl.today('feiqiu', 1) + 5)]);
call test.build();

select test.expect('dws.dws_member_consumption_summary', $$
  stat_date  | last_visit_date | visit_days_total | consume_amount_total
  2026-06-30 | 2026-06-27      | 1                | 150
$$);
select test.expect_none('select * from etl.stale where site_id = 1');
select test.expect_same('select * from meta.etl_mark where site_id = 1', $$
  select 'DWS_BUILD_ORDER_SUMMARY' as task_code, etl.day_start(etl.today('feiqiu', 1) + 5, 'Asia/Shanghai', '08:00') as due_at
$$);
