-- The definitions with which some columns of a source are read back from the log. One that is unfit is left out.
create or replace function meta.captured_types_sql(p_table text, p_columns text[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select string_agg(concat(quote_ident(name), ' ', type, ' collate ' || collation_name), ', ')
  from unnest(meta.query_columns(p_table::regclass)) where name = any (p_columns) and slice_type is not null
$$;
