-- The expression for what a trigger logs of one row, or of an old and a new one. It relies on no search_path.
create or replace function meta.row_json_sql(p_table_name text, variadic p_rows text[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('pg_catalog.json_build_array(%s)', string_agg(object, ', '))
  from unnest(p_rows) as r, lateral (
    select format('pg_catalog.json_build_object(%s)', string_agg(format('%L, %s', name, exact), ', '))
    from meta.captured_values(p_table_name, r)) as o (object)
$$;
