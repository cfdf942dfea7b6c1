-- The sites, with their calendars, at which some task reads a watched table.
create or replace function meta.watched_sites(p_table_name text)
returns meta.etl_site[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select row(s.*)::meta.etl_site from etl.sites as s
    where s.pipeline in (select pipeline from meta.watch_readers where table_name = p_table_name))
$$;
