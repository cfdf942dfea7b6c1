-- All the windows in which a task's dependencies have data.
create or replace function meta.rebuild_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(range_agg(meta.widen(data.span, p_task.grain, p_site, r.reach_days)), '{}')
  from meta.readers as r, meta.data_span(r.source, p_site) as data
  where r.task_code = p_task.task_code and p_task.is_windowed
$$;
