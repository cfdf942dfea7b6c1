create or replace function dws.rule_fields(p_kind text)
returns table (name text, form text, is_required boolean) language sql immutable parallel safe as $$
  select name, form, is_required
  from (values
    ('tier',  'tier_code',             'name',     true),
    ('tier',  'min_hours',             'number',   true),
    ('tier',  'base_deduction',        'number',   true),
    ('tier',  'bonus_deduction_ratio', 'fraction', true),
    ('price', 'assistant_level',       'level',    true),
    ('price', 'base_price',            'number',   true),
    ('price', 'bonus_price',           'number',   true),
    ('bonus', 'rule_type',             'bonus',    true),
    ('bonus', 'amount',                'number',   true),
    ('bonus', 'assistant_level',       'level',    false),
    ('bonus', 'min_hours',             'number',   false),
    ('bonus', 'min_bonus_hours',       'number',   false),
    ('bonus', 'hours_rank',            'rank',     false)) as field (kind, name, form, is_required)
  where kind = p_kind
$$;
comment on function dws.rule_fields is 'The fields of a tier, a price or a bonus, and the form of each one''s value.';
