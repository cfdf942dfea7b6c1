-- Removes a site's rows from a task's target tables, for a rebuild.
create or replace function meta.empty_targets(p_task meta.etl_task_config, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_sites boolean := (select has_sites from meta.etl_pipeline where name = p_task.pipeline);
  v_table regclass;
begin
  delete from meta.etl_pruned where table_name = any (p_task.targets) and site_id = p_site_id;
  for v_table in select meta.emptied_targets(p_task) loop
    if not v_has_sites then
      execute format('delete from %s', v_table);
    elsif exists (select from pg_catalog.pg_attribute where attrelid = v_table and attname = 'site_id') then
      execute format('delete from %s where site_id = $1', v_table) using p_site_id;
    end if;
  end loop;
end $$;
