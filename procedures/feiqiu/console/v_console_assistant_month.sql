create or replace view dws.v_console_assistant_month as
select site_id, m.stat_month, assistant_id, coalesce(a.nickname, assistant_id::text) as assistant, m.hours_rank,
  trunc(m.effective_seconds / 3600.0, 2) as effective_hours, round(m.base_seconds / 3600.0, 2) as base_hours,
  round(m.bonus_seconds / 3600.0, 2) as bonus_hours, round(m.room_seconds / 3600.0, 2) as room_hours,
  m.work_days, m.service_count, m.voided_count, m.customer_count, m.ledger_amount
from dws.dws_assistant_monthly_summary as m
left join dws.v_console_assistant as a using (site_id, assistant_id);
comment on view dws.v_console_assistant_month is
  'One row per assistant and month with a service: the ranking, by name and in hours.';
