-- Queues the one run that empties and refills a task's tables. If part of it is blocked, all is left to a later request.
create or replace function meta.plan_rebuild(
  p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site, p_stale tstzmultirange,
  p_is_blocked boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_span tstzmultirange := p_stale;
begin
  if p_is_blocked then
    insert into meta.etl_mark (task_code, site_id, span, is_rebuild)
    values (p_task.task_code, p_site.site_id, p_stale, true);
    return;
  end if;
  v_span := v_span + meta.rebuild_span(p_task, p_site);
  -- Where a table is not emptied, the task has to clear every window in which it has rows.
  if p_task.is_windowed and (p_task.worker <> 'sql' or exists (
    select target from meta.compared_tables(p_task) except select meta.emptied_targets(p_task)))
  then
    v_span := v_span + meta.stray_span(p_task, p_site, '{(,)}');
  end if;
  -- A step in Go is given one window at a time.
  if p_task.is_windowed and p_task.worker <> 'sql' then
    perform meta.plan_windows(p_request, p_task, p_site, v_span, p_blocked => '{}');
    return;
  end if;
  insert into meta.etl_run (request_id, task_code, site_id, rebuilds, priority)
  values (p_request.request_id, p_task.task_code, p_site.site_id, v_span, p_request.priority);
end $$;
