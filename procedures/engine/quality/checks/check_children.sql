-- Runs the relationships checks of the pipeline's other tasks whose parent a window has filled.
-- They report what it has orphaned, and do not block it.
create or replace function meta.check_children(p_task meta.etl_task_config, p_site meta.etl_site)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_check meta.etl_check;
begin
  for v_check in
    select c.*
    from meta.checks_of(array(select task_code from meta.etl_check where parent is not null)) as c
    join meta.etl_task_config as t using (task_code)
    where t.pipeline = p_task.pipeline and t.task_code <> p_task.task_code and c.every is null
      and meta.find_table(c.parent) in (select to_regclass(target) from unnest(p_task.targets) as target)
  loop
    continue when meta.is_catching_up(array[v_check.task_code], p_task, p_site.site_id);
    perform meta.check_stored_data(array[v_check], p_site, null, null);
  end loop;
end $$;
