create or replace function dws.planned_pay_rules(p_site_id bigint, p_rules jsonb, p_from date, p_to date)
returns setof dws.v_pay_rules language sql stable set search_path = pg_catalog, pg_temp as $$
  with changes as (
    select * from dws.pay_rule_changes(p_site_id, p_rules, p_from, p_to)
  ), pieces as (
    select r.rule, unnest(datemultirange(r.days)
      - (select coalesce(range_agg(c.days), '{}') from changes as c where c.old_rule = r.rule)) as days
    from dws.v_pay_rules as r where r.site_id = p_site_id
    union all
    select new_rule, days from changes where new_rule is not null
  )
  select p_site_id, rule, unnest(range_agg(days)) from pieces group by rule
$$;
comment on function dws.planned_pay_rules is 'All of a site''s rules as they would be after dws.set_pay_rules.';
