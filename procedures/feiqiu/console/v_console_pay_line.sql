create or replace view dws.v_console_pay_line as
select c.site_id, c.salary_month, c.assistant_id, l.position, l.line, l.amount, l.working, l.working_zh
from dws.dws_assistant_salary_calc as c
-- Hours are cut, not rounded: a month that just misses a tier must not seem to reach it.
cross join lateral (
  select trim_scale(trunc(c.effective_seconds / 3600.0, 2)), trim_scale(trunc(c.bonus_seconds / 3600.0, 2)), c.base_income + c.bonus_income
) as month (hours, bonus_hours, earned)
-- One term for each price that held in the month.
left join (
  select site_id, salary_month, assistant_id,
    string_agg(format('%s h × (¥%s − ¥%s)', trim_scale(round(base_seconds / 3600.0, 4)), trim_scale(base_price), trim_scale(base_deduction)), ' + ' order by first_day)
      filter (where base_seconds > 0),
    string_agg(format('%s h × ¥%s × (1 − %s%%)', trim_scale(round(bonus_seconds / 3600.0, 4)), trim_scale(bonus_price), trim_scale(100 * bonus_deduction_ratio)), ' + ' order by first_day)
      filter (where bonus_seconds > 0),
    string_agg(level, ', ' order by first_day) filter (where base_price is null)
  from (
    select site_id, salary_month, assistant_id, base_price, bonus_price, coalesce(assistant_level::text, '?') as level,
      sum(base_and_room_seconds) as base_seconds, sum(bonus_seconds) as bonus_seconds, min(stat_date) as first_day
    from dws.v_salary_lines
    group by site_id, salary_month, assistant_id, base_price, bonus_price, assistant_level
  ) as priced
  join (select site_id, salary_month, assistant_id, base_deduction, bonus_deduction_ratio from dws.dws_assistant_salary_calc) as tier
    using (site_id, salary_month, assistant_id)
  group by site_id, salary_month, assistant_id
) as terms (site_id, salary_month, assistant_id, base, bonus, unpriced_levels) using (site_id, salary_month, assistant_id)
cross join lateral (select string_agg(format('%s – %s', lower(gap), upper(gap) - 1), ', ') from unnest(c.unfetched_days) as gap) as unfetched (days)
cross join lateral (values
  (1, 'ok', 'tier', null,
    format('%s hours reach the tier %s, which sets what the hall keeps of all of them.', month.hours, c.tier_code),
    format('有效课时 %s 小时，达到 %s 档，全部课时按该档抽成。', month.hours, c.tier_code)),
  (2, 'ok', 'base_income', c.base_income,
    coalesce('Base and room hours × (price − the hall''s part): ' || terms.base, 'No base or room hours.'),
    coalesce('基础课与包厢课时长 ×（单价 − 门店抽成）：' || terms.base, '没有基础课或包厢课。')),
  (3, 'ok', 'bonus_income', c.bonus_income,
    coalesce('Bonus hours × price × (1 − the hall''s part): ' || terms.bonus, 'No bonus hours.'),
    coalesce('附加课时长 × 单价 ×（1 − 门店抽成比例）：' || terms.bonus, '没有附加课。')),
  (4, 'ok', 'guarantee_topup', c.guarantee_topup,
    coalesce('Guaranteed ¥' || c.guarantee_amount || '; courses earned ¥' || month.earned || '.', 'No guarantee applies.'),
    coalesce('保底 ¥' || c.guarantee_amount || '，课时收入 ¥' || month.earned || '。', '不符合任何保底规则。')),
  (5, 'ok', 'sprint_bonus', c.sprint_bonus,
    format('%s %s hours, %s of them bonus hours.', case when c.sprint_bonus > 0 then 'The largest sprint bonus for' else 'No sprint bonus for' end, month.hours, month.bonus_hours),
    format('有效课时 %s 小时，其中附加课 %s 小时，%s。', month.hours, month.bonus_hours, case when c.sprint_bonus > 0 then '取达标的最高一档' else '未达到冲刺奖条件' end)),
  (6, 'ok', 'rank_bonus', c.rank_bonus,
    format('Rank %s by hours%s.', c.hours_rank, case when c.rank_bonus = 0 then ', which has no bonus' end),
    format('课时排名第 %s%s。', c.hours_rank, case when c.rank_bonus = 0 then '，该名次没有奖金' end)),
  (7, 'ok', 'gross_salary', c.gross_salary, 'The sum of the lines above.', '以上各项之和。'),
  (7, 'incomplete', 'gross_salary', null,
    format('Not calculated: the services of %s were never fetched. Backfill those days.', unfetched.days),
    format('无法计算：%s 的服务记录尚未抓取，请补跑这些日期。', unfetched.days)),
  (7, 'no_tier', 'gross_salary', null,
    format('Not calculated: dws.cfg_performance_tier has no tier for %s hours in this month.', month.hours),
    format('无法计算：dws.cfg_performance_tier 中没有适用于本月 %s 小时的档位。', month.hours)),
  (7, 'no_price', 'gross_salary', null,
    format('Not calculated: dws.cfg_assistant_level_price has no price for level %s on some days.', terms.unpriced_levels),
    format('无法计算：dws.cfg_assistant_level_price 中缺少等级 %s 在部分日期的单价。', terms.unpriced_levels)),
  (7, 'unknown_course', 'gross_salary', null,
    'Not calculated: some services are of an unknown course. Name it in dws.cfg_skill_type.',
    '无法计算：部分服务的课程类型未知，请在 dws.cfg_skill_type 中配置。')
) as l (position, status, line, amount, working, working_zh)
where l.status = c.status;
comment on view dws.v_console_pay_line is 'One row per line of an assistant''s monthly pay, with how it was worked out, or one row that says why it could not be.';
