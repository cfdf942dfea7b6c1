create or replace procedure dws.build_assistant_finance(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_from date := dws.month_of(p_from);
  v_to date := dws.month_after(p_to - 1);
begin
  delete from dws.dws_assistant_finance_analysis where site_id = p_site_id and stat_date >= v_from and stat_date < v_to;

  insert into dws.dws_assistant_finance_analysis (site_id, stat_date, assistant_id, revenue, cost, margin, margin_rate)
  with weighted as (
    select d.stat_date, d.assistant_id, d.ledger_amount as revenue, d.service_count, s.salary_month, s.gross_salary,
      -- A salary with no seconds behind it, such as a guarantee, is spread over the work days.
      case when s.effective_seconds <> 0 then d.effective_seconds else least(d.service_count, 1) end as weight
    from dws.dws_assistant_daily_detail as d
    left join dws.dws_assistant_salary_calc as s
      on s.site_id = d.site_id and s.assistant_id = d.assistant_id and s.salary_month = dws.month_of(d.stat_date)
      and s.salary_month >= v_from and s.salary_month < v_to
    where d.site_id = p_site_id and d.stat_date >= v_from and d.stat_date < v_to
  ), running as (
    select stat_date, assistant_id, revenue, service_count, salary_month,
      round(gross_salary * sum(weight) over (month order by stat_date) / nullif(sum(weight) over month, 0), 2) as cost_so_far
    from weighted
    window month as (partition by assistant_id, salary_month)
  ), costed as (
    select stat_date, assistant_id, revenue,
      case when salary_month is null and service_count = 0 then 0.00
        else cost_so_far - lag(cost_so_far, 1, 0) over (partition by assistant_id, salary_month order by stat_date) end as cost
    from running
  )
  select p_site_id, stat_date, assistant_id, revenue, cost, revenue - cost, dws.ratio(revenue - cost, revenue) from costed;
end $$;
comment on procedure dws.build_assistant_finance is 'Sets each day''s revenue against its part of the salary, in each month that the given days touch.';

select etl.register_task(
  code => 'DWS_ASSISTANT_FINANCE', pipeline => 'feiqiu', layer => 'DWS', grain => 'month',
  procedure => 'dws.build_assistant_finance', target => 'dws.dws_assistant_finance_analysis',
  depends_on => array['DWS_ASSISTANT_SALARY', 'DWS_ASSISTANT_DAILY']);
