-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_console_pay as
select site_id, salary_month, assistant_id, coalesce(a.nickname, assistant_id::text) as assistant,
  s.status, s.tier_code, trunc(s.effective_seconds / 3600.0, 2) as effective_hours,
  s.base_income, s.bonus_income, s.guarantee_topup, s.sprint_bonus, s.rank_bonus, s.gross_salary,
  j.closed_at is not null as is_adjusted, j.current_salary, j.difference, j.status as current_status,
  closing.closed_at, closing.closed_by
from (
  select site_id, salary_month, assistant_id, 'paid' as status, tier_code, effective_seconds,
    base_income, bonus_income, guarantee_topup, sprint_bonus, rank_bonus, gross_salary
  from (table dws.dws_payroll_paid) as paid
  union all
  select site_id, salary_month, assistant_id, c.status, c.tier_code, c.effective_seconds,
    c.base_income, c.bonus_income, c.guarantee_topup, c.sprint_bonus, c.rank_bonus, c.gross_salary
  from (table dws.dws_assistant_salary_calc) as c
  left join (table dws.dws_payroll_close) as closed using (site_id, salary_month)
  where closed.closed_at is null
  union all
  select site_id, salary_month, assistant_id, 'not_paid', null, 0, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00
  from dws.v_salary_adjustments where paid_tier_code is null
) as s
left join dws.v_salary_adjustments as j using (site_id, salary_month, assistant_id)
left join (table dws.dws_payroll_close) as closing using (site_id, salary_month)
left join dws.v_console_assistant as a using (site_id, assistant_id);
comment on view dws.v_console_pay is
  'One row per assistant and month worked or paid. A closed month has what was paid, with any later difference apart.';
