create or replace procedure dws.build_assistant_monthly(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_from date := dws.month_of(p_from);
  v_to date := dws.month_after(p_to - 1);
begin
  delete from dws.dws_assistant_monthly_summary where site_id = p_site_id and stat_month >= v_from and stat_month < v_to;

  insert into dws.dws_assistant_monthly_summary (
    site_id, stat_month, assistant_id, work_days, service_count, voided_count,
    base_seconds, bonus_seconds, room_seconds, effective_seconds, total_seconds, ledger_amount, customer_count, table_count, hours_rank)
  with summed as (
    select dws.month_of(stat_date) as month, assistant_id, count(*) filter (where service_count > 0) as work_days,
      sum(service_count) as services, sum(voided_count) as voided, sum(base_seconds) as base, sum(bonus_seconds) as bonus,
      sum(room_seconds) as room, sum(effective_seconds) as effective, sum(total_seconds) as total
    from dws.dws_assistant_daily_detail
    where site_id = p_site_id and stat_date >= v_from and stat_date < v_to
    group by 1, 2
  ), recounted as ( -- distinct counts and unrounded money cannot be had from the days
    select dws.month_of(biz_date) as month, assistant_id,
      sum(ledger_amount) as amount, count(distinct member_id) as customers, count(distinct table_id) as tables
    from dwd.dwd_assistant_service_log
    where site_id = p_site_id and biz_date >= v_from and biz_date < v_to and not is_trash
    group by 1, 2
  )
  select p_site_id, month, assistant_id, work_days, services, voided, base, bonus, room, effective, total,
    dws.cents(amount), coalesce(customers, 0), coalesce(tables, 0), rank() over (partition by month order by effective desc)
  from summed left join recounted using (month, assistant_id);
end $$;
comment on procedure dws.build_assistant_monthly is 'Adds up and ranks the assistants in each month that the given days touch.';

select etl.register_task(
  code => 'DWS_ASSISTANT_MONTHLY', pipeline => 'feiqiu', layer => 'DWS', grain => 'month',
  procedure => 'dws.build_assistant_monthly', target => 'dws.dws_assistant_monthly_summary',
  depends_on => array['DWS_ASSISTANT_DAILY', 'DWD_ASSISTANT_SERVICE_LOG']);
