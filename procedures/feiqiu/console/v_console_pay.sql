-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_console_pay as
select site_id, salary_month, assistant_id, coalesce(a.nickname, assistant_id::text) as assistant, coalesce(c.status, j.status) as status, c.tier_code,
  trunc(coalesce(c.effective_seconds, 0) / 3600.0, 2) as effective_hours,
  c.base_income, c.bonus_income, c.guarantee_topup, c.sprint_bonus, c.rank_bonus, coalesce(c.gross_salary, j.current_salary) as gross_salary,
  coalesce(p.gross_salary, j.paid_salary) as paid_salary, j.closed_at is not null as is_adjusted, j.difference
from (table dws.dws_assistant_salary_calc) as c
full join (table dws.dws_payroll_paid) as p using (site_id, salary_month, assistant_id)
left join dws.v_salary_adjustments as j using (site_id, salary_month, assistant_id)
left join dws.v_console_assistant as a using (site_id, assistant_id);
comment on view dws.v_console_pay is 'One row per assistant and month worked or paid: the salary as calculated now and, once the month is closed, as paid.';
