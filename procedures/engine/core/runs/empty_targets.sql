-- Removes a site's rows from a task's target tables, for a rebuild.
create or replace function meta.empty_targets(p_task meta.etl_task_config, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from meta.etl_pruned where table_name = any (p_task.targets) and site_id = p_site_id;
  perform meta.empty_table(target, p_task.pipeline, p_site_id) from meta.emptied_targets(p_task) as target;
end $$;
