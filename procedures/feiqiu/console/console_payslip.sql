create or replace function dws.console_payslip(
  p_site_id bigint, p_month date, p_assistant_id bigint, p_in_chinese boolean)
returns table (place integer, line text, amount numeric, working text, current_amount numeric, current_working text)
language plpgsql stable set search_path = '' as $$
#variable_conflict use_column
declare
  v_is_closed boolean := exists (
    select from dws.dws_payroll_close where site_id = p_site_id and salary_month = p_month);
  v_calculated jsonb := dws.pay_lines(p_site_id, p_month, p_assistant_id);
begin
  return query
  with calculated as (
    select position as place, line, amount, case when p_in_chinese then working_zh else working end as working
    from jsonb_populate_recordset(null::dws.v_console_pay_line, v_calculated)
  ), paid as (
    select l.place, line, l.amount, case when p_in_chinese then w.working_zh else w.working end as working
    from dws.dws_payroll_paid as p
    cross join lateral (values
      (1, 'tier', null), (2, 'base_income', base_income), (3, 'bonus_income', bonus_income),
      (4, 'guarantee_topup', guarantee_topup), (5, 'sprint_bonus', sprint_bonus), (6, 'rank_bonus', rank_bonus),
      (7, 'gross_salary', gross_salary)) as l (place, line, amount)
    left join dws.dws_payroll_working as w using (site_id, salary_month, assistant_id, line)
    where site_id = p_site_id and salary_month = p_month and assistant_id = p_assistant_id
  )
  select place, line,
    case when line = 'tier' then null when v_is_closed then coalesce(paid.amount, 0.00) else calculated.amount end,
    case when v_is_closed then paid.working else calculated.working end,
    case when v_calculated is null and line <> 'tier' then 0.00 else calculated.amount end, calculated.working
  from paid full join calculated using (place, line);
end $$;
comment on function dws.console_payslip is
  'The lines of a payslip: as paid if the month is closed, and beside that as they are calculated now.';
