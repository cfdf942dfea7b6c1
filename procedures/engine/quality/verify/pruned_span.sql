-- The windows of a task that lack rows on purpose.
create or replace function meta.pruned_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select meta.widen(
      range_agg(tstzrange(null, etl.day_start(before_day, p_site.time_zone, p_site.day_start))),
      p_task.grain, p_site)
    from meta.etl_pruned where table_name = any (p_task.targets) and site_id = p_site.site_id and p_task.is_windowed);
end $$;
