-- Only a subject whose rule differs from that of the first day is touched, so the others keep their planned changes.
create or replace function dws.pay_rule_changes(p_site_id bigint, p_rules jsonb, p_from date, p_to date)
returns table (old_rule jsonb, new_rule jsonb, days daterange)
language sql stable set search_path = pg_catalog, pg_temp as $$
  with stored as (
    select dws.rule_subject(rule) as subject, rule, days * daterange(p_from, p_to, '[]') as days
    from dws.v_pay_rules where site_id = p_site_id and days && daterange(p_from, p_to, '[]')
  ), wanted as (
    select dws.rule_subject(rule) as subject, rule from jsonb_array_elements(jsonb_strip_nulls(p_rules)) as rule
  ), touched as (
    select subject, wanted.rule
    from wanted full join (select * from stored where days @> p_from) as standing using (subject)
    where wanted.rule is distinct from standing.rule
  )
  select s.rule, t.rule, s.days from touched as t join stored as s using (subject) where s.rule is distinct from t.rule
  union all
  select null, t.rule, unnest(datemultirange(daterange(p_from, p_to, '[]'))
    - (select coalesce(range_agg(s.days), '{}') from stored as s where s.subject = t.subject))
  from touched as t where t.rule is not null
$$;
comment on function dws.pay_rule_changes is
  'What dws.set_pay_rules would change: one row per rule and stretch of days on which it is added, replaced or ended.';
