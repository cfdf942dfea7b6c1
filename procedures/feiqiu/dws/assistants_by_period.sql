-- It is called for every site. A window plans each statement anew; reusing the plan here takes a third of the time.
create or replace function dws.assistants_by_period(p_site_id bigint)
returns table (
  period text, first_day date, last_day date, assistant_id bigint, work_days bigint, service_count bigint, effective_seconds bigint, ledger_amount numeric)
language plpgsql stable rows 50 set search_path = '' set plan_cache_mode = auto as $$
#variable_conflict use_column
declare
  v_as_of date := dws.as_of_day(p_site_id);
begin
  return query
  select p.period, p.first_day, p.last_day, a.assistant_id, sum(a.work_days), sum(a.service_count), sum(a.effective_seconds)::bigint, sum(a.ledger_amount)
  from dws.report_periods(v_as_of) as p
  cross join lateral (
    select assistant_id, least(service_count, 1) as work_days, service_count, effective_seconds, ledger_amount
    from dws.dws_assistant_daily_detail
    where site_id = p_site_id and stat_date between p.first_day and p.last_day and p.period like '%week'
    union all
    select assistant_id, work_days, service_count, effective_seconds, ledger_amount
    from dws.dws_assistant_monthly_summary
    where site_id = p_site_id and stat_month between p.first_day and p.last_day and p.period not like '%week') as a
  group by p.period, p.first_day, p.last_day, a.assistant_id;
end $$;
comment on function dws.assistants_by_period is 'The totals of a site''s assistants for each report period in which they had a service.';
