create or replace view dws.v_assistant_periods as
select p.site_id, p.period, p.first_day, p.last_day, a.assistant_id, sum(a.work_days) as work_days, sum(a.service_count) as service_count,
  sum(a.effective_seconds)::bigint as effective_seconds, sum(a.ledger_amount) as ledger_amount
from dws.v_site_periods as p
join (
  select site_id, true as is_day, stat_date as day, assistant_id, least(service_count, 1) as work_days, service_count, effective_seconds, ledger_amount
  from dws.dws_assistant_daily_detail
  union all
  select site_id, false, stat_month, assistant_id, work_days, service_count, effective_seconds, ledger_amount
  from dws.dws_assistant_monthly_summary
) as a on a.site_id = p.site_id and a.day between p.first_day and p.last_day and a.is_day = (p.period like '%week')
group by p.site_id, p.period, p.first_day, p.last_day, a.assistant_id;
comment on view dws.v_assistant_periods is 'One row per site, report period and assistant with a service in it.';

create materialized view if not exists dws.dws_assistant_periods as table dws.v_assistant_periods;
create unique index if not exists dws_assistant_periods_key on dws.dws_assistant_periods (site_id, period, assistant_id);
comment on materialized view dws.dws_assistant_periods is 'One row per site, report period and assistant, as of the last DWS_MAINTENANCE.';

select dws.register_materialized_view('dws.dws_assistant_periods', array['DWS_ASSISTANT_DAILY', 'DWS_ASSISTANT_MONTHLY', 'DWS_BUILD_ORDER_SUMMARY']);
