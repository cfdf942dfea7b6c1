-- The query for the rows of a source that meet a condition, less what has been erased from the table. $1 is the site.
create or replace function meta.source_rows_sql(p_copy meta.etl_copy, p_condition text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select meta.without_erased_sql(p_copy.table_oid, format('select * from %s where %s', p_copy.source, p_condition),
    meta.column_names(p_copy.source::regclass))
$$;
