create or replace view dws.v_console_pay_term as
with priced as not materialized (
  select site_id, salary_month, assistant_id, base_price, bonus_price, assistant_level,
    sum(base_and_room_seconds) as base_seconds, sum(bonus_seconds) as bonus_seconds, min(stat_date) as first_day
  from dws.v_salary_lines
  group by site_id, salary_month, assistant_id, base_price, bonus_price, assistant_level
)
select site_id, salary_month, assistant_id,
  string_agg(dws.exact_hours(p.base_seconds) || rate.base, ' + ' order by first_day) as base,
  string_agg(dws.exact_hours(p.base_seconds, '{小时,分,秒}') || rate.base, ' + ' order by first_day) as base_zh,
  string_agg(dws.exact_hours(p.bonus_seconds) || rate.bonus, ' + ' order by first_day) as bonus,
  string_agg(dws.exact_hours(p.bonus_seconds, '{小时,分,秒}') || rate.bonus, ' + ' order by first_day) as bonus_zh,
  round(sum(p.base_seconds * (base_price - base_deduction)) / 3600, 2) as base_income,
  round(sum(p.bonus_seconds * bonus_price * (1 - bonus_deduction_ratio)) / 3600, 2) as bonus_income,
  string_agg(coalesce(p.assistant_level::text, '?'), ', ' order by first_day) filter (where base_price is null)
    as unpriced_levels
from priced as p
join dws.dws_assistant_salary_calc as c using (site_id, salary_month, assistant_id)
cross join lateral (select
  case when p.base_seconds > 0 then format(' × (¥%s − ¥%s)', trim_scale(base_price), trim_scale(base_deduction)) end,
  case when p.bonus_seconds > 0
    then format(' × ¥%s × (1 − %s%%)', trim_scale(bonus_price), trim_scale(100 * bonus_deduction_ratio)) end
) as rate (base, bonus)
group by site_id, salary_month, assistant_id;
comment on view dws.v_console_pay_term is
  'One row per assistant and month: the formulas for their courses, with a term for each price, and what those give.';
