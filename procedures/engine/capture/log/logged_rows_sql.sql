-- The "from" item r for the rows in "entry", an entry of a watched table's log.
create or replace function meta.logged_rows_sql(p_table_name text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('json_to_recordset(entry.rows::json) as r (%s)',
    concat_ws(', ', string_agg(distinct format('%I %s', name, meta.column_type(p_table_name::regclass, name)), ', '),
      '"strata side" integer, "strata rest" bigint'))
  from meta.captured_columns(p_table_name)
$$;
