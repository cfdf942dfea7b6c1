-- 07:59:59 and 08:00:00 on the 1st are different days and different months, whatever the connection's zone.
set local timezone = 'America/Los_Angeles';
insert into ods.assistant_service_records (site_id, record_key, observed_at, payload)
select 1, id, '2026-04-02', json_build_object(
  'id', id, 'order_settle_id', 0, 'site_assistant_id', 1, 'tenant_member_id', 0, 'site_table_id', 0, 'assistant_level', 10, 'skill_id', 1, 'skillName', '基础课',
  'income_seconds', seconds, 'ledger_amount', 1, 'start_use_time', start, 'last_use_time', '2026-04-01 09:00:00', 'create_time', '2026-04-01 09:00:00', 'is_trash', 0)
from (values (1, '2026-04-01 07:59:59', 100), (2, '2026-04-01 08:00:00', 200)) as s (id, start, seconds);
select test.run('DWD_ASSISTANT_SERVICE_LOG', site_id => 1);
call etl.run_stale('feiqiu');

select test.expect('dws.dws_assistant_daily_detail', $$
  stat_date  | base_seconds
  2026-03-31 | 100
  2026-04-01 | 200
$$);
select test.expect('dws.dws_assistant_monthly_summary', $$
  stat_month | base_seconds
  2026-03-01 | 100
  2026-04-01 | 200
$$);
