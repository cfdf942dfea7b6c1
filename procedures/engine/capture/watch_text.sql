-- All that was declared for a watch, to compare. NULL if the table is not watched.
create or replace function meta.watch_text(p_table_name text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select row(t.time_column, t.end_column, w.key_column, w.parent, w.link_columns, w.parent_columns, w.is_active)::text
  from meta.etl_watch as w join meta.etl_table as t using (table_name)
  where table_name = p_table_name
$$;
