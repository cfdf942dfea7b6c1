-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_salary_adjustments with (security_barrier) as
select site_id, salary_month, assistant_id, coalesce(paid.gross_salary, 0.00) as paid_salary, present.salary as current_salary,
  present.salary - coalesce(paid.gross_salary, 0) as difference, coalesce(calc.status, 'no_work') as status,
  paid.tier_code as paid_tier_code, calc.tier_code as current_tier_code,
  coalesce(paid.effective_seconds, 0) as paid_seconds, coalesce(calc.effective_seconds, 0) as current_seconds, closed.closed_at
from (table dws.dws_payroll_paid) as paid
full join (table dws.dws_assistant_salary_calc) as calc using (site_id, salary_month, assistant_id)
join (table dws.dws_payroll_close) as closed using (site_id, salary_month)
cross join lateral (select case when calc.status is null then 0.00 else calc.gross_salary end) as present (salary)
where site_id <@ (select etl.readable_sites())
  and (paid.base_income, paid.bonus_income, paid.guarantee_topup, paid.sprint_bonus, paid.rank_bonus, paid.gross_salary is null)
  is distinct from (calc.base_income, calc.bonus_income, calc.guarantee_topup, calc.sprint_bonus, calc.rank_bonus, false);
comment on view dws.v_salary_adjustments is 'One row per assistant and closed month whose pay now differs from what was paid, in any line. A positive difference is owed to the assistant; NULL means that pay cannot be calculated now.';
