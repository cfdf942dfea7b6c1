create or replace function dws.pay_rules(site_id bigint, day date)
returns jsonb language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(jsonb_agg(r.rule order by r.rule), '[]')
  from dws.v_pay_rules as r where r.site_id = pay_rules.site_id and r.days @> day
$$;
comment on function dws.pay_rules is 'The pay rules of a site on a day, as dws.set_pay_rules takes them.';
