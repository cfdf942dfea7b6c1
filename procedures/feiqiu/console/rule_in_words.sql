create or replace function dws.rule_in_words(p_rule jsonb, p_in_chinese boolean)
returns text language sql immutable as $$
  with r as (
    select *, trim_scale(100 * bonus_deduction_ratio) as percent from jsonb_to_record(p_rule) as r (
      kind text, tier_code text, min_hours numeric, base_deduction numeric, bonus_deduction_ratio numeric,
      assistant_level integer, base_price numeric, bonus_price numeric, rule_type text, amount numeric,
      min_bonus_hours numeric, hours_rank integer, skill_id bigint, course text))
  select case when p_in_chinese then zh else en end
  from r cross join lateral (values
    ('tier',
      format('Tier %s, from %s h: the hall keeps ¥%s an hour, and %s%% of bonus courses',
        tier_code, min_hours, base_deduction, percent),
      format('档位 %s，%s 小时起：门店每小时抽成 ¥%s，附加课抽成 %s%%', tier_code, min_hours, base_deduction, percent)),
    ('price',
      format('Level %s: base courses ¥%s an hour, bonus courses ¥%s', assistant_level, base_price, bonus_price),
      format('等级 %s：基础课每小时 ¥%s，附加课 ¥%s', assistant_level, base_price, bonus_price)),
    ('bonus',
      concat_ws(', ',
        case rule_type when 'GUARANTEE' then 'Guarantee' when 'SPRINT' then 'Sprint bonus' else 'Rank bonus' end
          || ' ¥' || amount,
        'level ' || assistant_level, 'from ' || min_hours || ' h', 'from ' || min_bonus_hours || ' bonus hours',
        'rank ' || hours_rank),
      concat_ws('，',
        case rule_type when 'GUARANTEE' then '保底' when 'SPRINT' then '冲刺奖' else '排名奖' end || ' ¥' || amount,
        '等级 ' || assistant_level, '满 ' || min_hours || ' 小时', '附加课满 ' || min_bonus_hours || ' 小时',
        '第 ' || hours_rank || ' 名')),
    ('course',
      format('Skill %s is paid as a %s course', skill_id, course),
      format('课程 %s 按%s计薪', skill_id, case course when 'base' then '基础课' when 'bonus' then '附加课' else '包厢课' end))
  ) as words (kind, en, zh)
  where words.kind = r.kind
$$;
comment on function dws.rule_in_words is 'A pay rule as a sentence.';
