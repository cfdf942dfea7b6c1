-- The query, for the writer, for the stored rows whose keys are in a temporary table; of a history, the current ones.
-- "offset 0" has each looked up in the index, so that the cost follows the keys and not the table.
create or replace function meta.rows_by_key_sql(p_copy meta.etl_copy, p_keys_table text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('select t.* from pg_temp.%I as k cross join lateral (%s offset 0) as t', p_keys_table,
    meta.slice_sql(p_copy.table_oid, format('(%s) = (%s) %s',
      meta.column_list(p_copy.key_columns, 't.'), meta.column_list(p_copy.key_columns, 'k.'),
      case p_copy.kind when 'history' then 'and t.is_current' end)))
$$;
