-- The expression for the columns p_shown of one side, new or old, of meta.difference_sql as a jsonb object.
-- It is joined from single fields, since a function takes at most 100 arguments.
create or replace function meta.object_sql(p_side text, p_columns text[], p_shown text[]) returns text
language sql immutable set search_path = pg_catalog, pg_temp as $$
  select coalesce(
    string_agg(format('jsonb_build_object(%L, %s_%s)', c.name, p_side, c.n), ' || '), 'jsonb_build_object()')
  from unnest(p_columns) with ordinality as c (name, n)
  where c.name = any (p_shown)
$$;
