-- Queues the runs that a request needs of one task at one site. The files of an import were queued with the request.
create or replace function meta.plan_task(p_part meta.etl_request_site, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(p_part.request_id);
  v_site meta.etl_site := meta.site(p_part.pipeline, p_part.site_id);
  v_has_edits boolean;
  v_context text;
begin
  -- Planners get the window as this site's calendar has it, and each param under one name.
  v_request.window_start := lower(p_part.span);
  v_request.window_end := upper(p_part.span);
  v_request.params := meta.canonical_params(v_request.params);

  if not p_task.enabled then
    insert into meta.etl_run (request_id, task_code, site_id, status, error, finished_at)
    values (p_part.request_id, p_task.task_code, p_part.site_id, 'SKIP',
      'disabled in meta.etl_task_config', clock_timestamp());
  elsif p_task.kind = 'fetch' then
    perform meta.call_planner(v_request, p_task, p_part.site_id);
  elsif p_task.kind in ('copy', 'history') then
    perform meta.take_edits(v_request, p_task.task_code, p_part.site_id);
    perform meta.plan_copy(v_request, p_task.task_code, p_part.site_id);
  elsif p_task.kind = 'transform' then
    v_has_edits := meta.take_edits(v_request, p_task.task_code, p_part.site_id);
    perform meta.plan_transform(v_request, p_task, v_site);
    if v_has_edits or meta.is_verifying(v_request.processing_mode) then
      perform meta.plan_verification(v_request, p_task, v_site);
    end if;
  end if;
exception
  when transaction_rollback or lock_not_available then
    raise;
  when others then
    -- Planning runs inside other windows' transactions, which a faulty reach function or planner must not undo.
    get stacked diagnostics v_context = pg_exception_context;
    insert into meta.etl_run (request_id, task_code, site_id, status, is_problem, error, finished_at)
    values (p_part.request_id, p_task.task_code, p_part.site_id, 'FAIL', true,
      concat_ws(' ', 'could not be planned:', sqlerrm, meta.error_place(v_context)), clock_timestamp());
end $$;
