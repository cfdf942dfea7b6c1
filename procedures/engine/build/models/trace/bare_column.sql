-- The source's column that a trace goes by as it is; NULL if it goes by an expression, or by several.
create or replace function meta.bare_column(p_trace meta.model_trace)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select p_trace.columns[1]
  where p_trace.expressions in (
    array[format('r.%I', p_trace.columns[1])], array[format('(r.%I)::text', p_trace.columns[1])])
$$;
