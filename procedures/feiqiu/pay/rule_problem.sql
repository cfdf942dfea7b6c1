create or replace function dws.rule_problem(p_rule jsonb)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select problem
  from dws.rule_fields(p_rule ->> 'kind') as field
  full join jsonb_each(jsonb_strip_nulls(p_rule) - 'kind') as given (name, value) using (name)
  cross join lateral (select value #>> '{}', case jsonb_typeof(value) when 'number' then value::numeric end)
    as v (word, number)
  cross join lateral (select case
    when form is null then 'is not one of its fields'
    when value is null then case when is_required then 'is missing' end
    when form = 'name' then case when jsonb_typeof(value) <> 'string' or btrim(word) = '' then 'must be a name' end
    when form = 'bonus' then
      case when word not in ('GUARANTEE', 'SPRINT', 'TOP_RANK') then 'must be GUARANTEE, SPRINT or TOP_RANK' end
    when number is null or number not between 0 and 1e9 then 'must be a number from 0 to a billion'
    when form = 'fraction' and number > 1 then 'must be from 0 to 1'
    when form in ('level', 'rank') and scale(number) > 0 then 'must be a whole number'
    when form = 'rank' and number < 1 then 'must be 1 or more' end) as f (fault)
  cross join lateral (select 'the field ' || name || ' ' || fault) as p (problem)
  where problem is not null
  order by name limit 1
$$;
comment on function dws.rule_problem is 'What is wrong with a pay rule of a known kind, or NULL.';
