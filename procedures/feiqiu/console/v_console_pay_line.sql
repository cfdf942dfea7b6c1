create or replace view dws.v_console_pay_line as
select c.site_id, c.salary_month, c.assistant_id, l.position, l.line, l.amount, l.working, l.working_zh
from dws.dws_assistant_salary_calc as c
-- Hours are cut, not rounded: a month that just misses a tier must not seem to reach it.
cross join lateral (
  select trim_scale(trunc(c.effective_seconds / 3600.0, 2)), trim_scale(trunc(c.bonus_seconds / 3600.0, 2)),
    c.base_income + c.bonus_income
) as month (hours, bonus_hours, earned)
left join dws.v_console_pay_term as t using (site_id, salary_month, assistant_id)
cross join lateral (
  select string_agg(format('%s – %s', lower(gap), upper(gap) - 1), ', ') from unnest(c.unfetched_days) as gap
) as unfetched (days)
-- A price that was just changed would give a formula that does not fit the amount.
cross join (values ('Hours or prices have changed, so this is to be recalculated.', '课时或单价已变动，此项有待重新计算。'))
  as outdated (en, zh)
cross join lateral (values
  (1, 'ok', 'tier', null,
    format('%s hours reach the tier %s, which sets what the hall keeps of all of them.', month.hours, c.tier_code),
    format('有效课时 %s 小时，达到 %s 档，全部课时按该档抽成。', month.hours, c.tier_code)),
  (2, 'ok', 'base_income', c.base_income,
    case when t.base_income is distinct from c.base_income then outdated.en
      else coalesce('Base and room hours × (price − the hall''s part): ' || t.base, 'No base or room hours.') end,
    case when t.base_income is distinct from c.base_income then outdated.zh
      else coalesce('基础课与包厢课时长 ×（单价 − 门店抽成）：' || t.base_zh, '没有基础课或包厢课。') end),
  (3, 'ok', 'bonus_income', c.bonus_income,
    case when t.bonus_income is distinct from c.bonus_income then outdated.en
      else coalesce('Bonus hours × price × (1 − the hall''s part): ' || t.bonus, 'No bonus hours.') end,
    case when t.bonus_income is distinct from c.bonus_income then outdated.zh
      else coalesce('附加课时长 × 单价 ×（1 − 门店抽成比例）：' || t.bonus_zh, '没有附加课。') end),
  (4, 'ok', 'guarantee_topup', c.guarantee_topup,
    coalesce('Guaranteed ¥' || c.guarantee_amount || '; courses earned ¥' || month.earned || '.',
      'No guarantee applies.'),
    coalesce('保底 ¥' || c.guarantee_amount || '，课时收入 ¥' || month.earned || '。', '不符合任何保底规则。')),
  (5, 'ok', 'sprint_bonus', c.sprint_bonus,
    format('%s sprint bonus for %s hours, %s of them bonus hours.',
      case when c.sprint_bonus > 0 then 'The largest' else 'No' end, month.hours, month.bonus_hours),
    format('有效课时 %s 小时，其中附加课 %s 小时，%s。', month.hours, month.bonus_hours,
      case when c.sprint_bonus > 0 then '取达标的最高一档' else '未达到冲刺奖条件' end)),
  (6, 'ok', 'rank_bonus', c.rank_bonus,
    format('Rank %s by hours%s.', c.hours_rank, case when c.rank_bonus = 0 then ', which has no bonus' end),
    format('课时排名第 %s%s。', c.hours_rank, case when c.rank_bonus = 0 then '，该名次没有奖金' end)),
  (7, 'ok', 'gross_salary', c.gross_salary, 'The sum of the lines above.', '以上各项之和。'),
  (7, 'incomplete', 'gross_salary', null,
    format('Not calculated: the services of %s were never fetched. Backfill those days.', unfetched.days),
    format('无法计算：%s 的服务记录尚未抓取，请补跑这些日期。', unfetched.days)),
  (7, 'no_tier', 'gross_salary', null,
    format('Not calculated: no tier covers %s hours on the 1st of this month. Add one under Pay rules.', month.hours),
    format('无法计算：本月 1 日没有适用于 %s 小时的档位，请在“薪酬规则”中添加。', month.hours)),
  (7, 'no_price', 'gross_salary', null,
    format('Not calculated: level %s has no price on some days. Add one under Pay rules.', t.unpriced_levels),
    format('无法计算：等级 %s 在部分日期没有单价，请在“薪酬规则”中添加。', t.unpriced_levels)),
  (7, 'unknown_course', 'gross_salary', null,
    'Not calculated: some services are of an unknown course. Say how it is paid under Pay rules.',
    '无法计算：部分服务的课程类型未知，请在“薪酬规则”中指定。')
) as l (position, status, line, amount, working, working_zh)
where l.status = c.status;
comment on view dws.v_console_pay_line is
  'One row per line of an assistant''s monthly pay as it is calculated now, with how it was worked out, or one row '
  'that says why it could not be.';
