-- The windows of a task that must equal a new computation: all that it has built, but for those that were pruned, or
-- left as other code or params had computed them.
create or replace function meta.comparable_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language sql stable set search_path = pg_catalog, pg_temp as $$
  select covered - meta.widen(kept, p_task.grain, p_site) - meta.pruned_span(p_task, p_site)
  from meta.etl_cursor where task_code = p_task.task_code and site_id = p_site.site_id
$$;
