-- The expression that one of a scan's conditions equates with meta.slice_value; NULL if none does.
create or replace function meta.probed_expression(p_conditions text[])
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select min(coalesce(substring(c from '^\((.+) = ' || probe || '\)$'),
    substring(c from '^\(' || probe || ' = (.+)\)$')))
  from unnest(p_conditions) as c,
    (values ('(?:meta\.slice_value\(NULL::[^()]+\)|\(meta\.slice_value\(NULL::[^()]+\)\)::text)')) as p (probe)
$$;
