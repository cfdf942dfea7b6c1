create or replace function dws.rule_of(p_row jsonb, p_kind text)
returns jsonb language sql immutable parallel safe as $$
  select pg_catalog.jsonb_strip_nulls(p_row) - 'site_id' - 'rule_id' - 'effective_from' - 'effective_to'
    || pg_catalog.jsonb_build_object('kind', p_kind)
$$;
comment on function dws.rule_of is
  'A row of a table of pay rules as a rule: its kind and terms, with no site or dates.';
