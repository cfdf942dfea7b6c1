create or replace function dws.check_pay_rules(p_rules jsonb, p_from date, p_to date)
returns void language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_problem text;
begin
  if p_from is null or p_to < p_from then
    v_problem := 'the rules need a first day, and must not end before it';
  elsif jsonb_typeof(p_rules) is distinct from 'array' then
    v_problem := 'the rules must be a JSON array, as dws.example_pay_rules() is';
  elsif exists (
    select from jsonb_array_elements(p_rules) as rule where (rule ->> 'kind' in ('tier', 'price', 'bonus')) is not true)
  then
    v_problem := 'each rule needs a kind: tier, price or bonus';
  else
    with numbered as (
      select jsonb_strip_nulls(rule) as rule, rule ->> 'kind' as kind, n,
        row_number() over (partition by rule ->> 'kind' order by n) as place
      from jsonb_array_elements(p_rules) with ordinality as e (rule, n)
    ), judged as (
      select *, coalesce(dws.rule_problem(rule), case
        -- For a bonus, at least 0 hours is no condition.
        when row_number() over (partition by dws.rule_subject(rule)
            - case when rule -> 'min_hours' = '0' then 'min_hours' else '' end
            - case when rule -> 'min_bonus_hours' = '0' then 'min_bonus_hours' else '' end order by n) > 1
          then 'an earlier one is for the same thing'
        when kind = 'tier' and row_number() over (partition by kind, rule -> 'min_hours' order by n) > 1
          then 'an earlier one starts at the same hours' end) as problem
      from numbered
    )
    select format('%s number %s: %s', kind, place, problem) into v_problem
    from judged where problem is not null order by n limit 1;
  end if;
  if v_problem is not null then
    raise exception '%', v_problem using errcode = 'invalid_parameter_value';
  end if;
end $$;
comment on function dws.check_pay_rules is 'Raises unless the rules and their dates are fit for dws.set_pay_rules.';
