-- All the windows in which a task's dependencies hold data.
create or replace function meta.rebuild_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(range_agg(meta.widen(meta.held_span(d.source, p_site), p_task.grain, p_site, d.reach_days)), '{}')
  from meta.etl_dependency as d
  where d.task_code = p_task.task_code and p_task.is_windowed
$$;
