-- The watched tables whose changes make a pipeline's tasks stale.
create or replace function meta.tables_watched_by(p_pipeline text)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select distinct w.table_name
    from meta.etl_dependency as d
    join meta.etl_task_config as t using (task_code)
    cross join meta.watch_chain(d.source) as w
    where t.pipeline = p_pipeline and d.source = d.table_name);
end $$;
