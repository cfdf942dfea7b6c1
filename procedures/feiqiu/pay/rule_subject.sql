create or replace function dws.rule_subject(p_rule jsonb)
returns jsonb language sql immutable parallel safe as $$
  select case p_rule ->> 'kind'
    when 'tier' then p_rule - 'min_hours' - 'base_deduction' - 'bonus_deduction_ratio'
    when 'price' then p_rule - 'base_price' - 'bonus_price'
    when 'bonus' then p_rule - 'amount' end
$$;
comment on function dws.rule_subject is
  'What a pay rule is about: a tier''s name, a level, or a bonus and its conditions. A day has one rule per subject.';
