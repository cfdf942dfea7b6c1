-- Marks a reader with all that one of its dependencies holds, and all that it has built without it.
create or replace function meta.mark_held(p_dependency meta.etl_dependency, p_site meta.etl_site)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_mark (task_code, site_id, span, only_built, reach_function)
  select t.task_code, p_site.site_id, m.span, m.only_built, m.reach_function
  from meta.etl_task_config as t,
    meta.held_span(p_dependency.source, p_site) as held,
    lateral (values
      (meta.widen(held, 'day', p_site, p_dependency.reach_days), false, p_dependency.reach_function),
      ('{(,)}', true, null)) as m (span, only_built, reach_function)
  where t.task_code = p_dependency.task_code and t.grain <> 'source' and held is not null
$$;
