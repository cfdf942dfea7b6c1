create or replace function etl.same_keys(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language sql immutable as $$
  select p_from + n from pg_catalog.generate_series(0, p_to - p_from - 1) as n
$$;
comment on function etl.same_keys is
  'A reach: a change bears on its own days, and there only on its keys, which the procedure gets from '
  'etl.changed_keys.';
