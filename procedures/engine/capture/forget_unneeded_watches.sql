-- Ends the watches that nobody has declared, and that no model or task needs any more. Their triggers go later.
create or replace function meta.forget_unneeded_watches()
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.forget_watch(table_name) from meta.etl_watch
  where not is_declared and table_name not in (select table_name from meta.needed_watches)
$$;
