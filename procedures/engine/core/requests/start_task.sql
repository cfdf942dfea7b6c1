-- Plans one task of a request, and returns the last run that the request must wait for: NULL if none,
-- 0 if only its own, as with fetches, which owe nothing to other requests'.
create or replace function meta.start_task(p_part meta.etl_request_site, p_task meta.etl_task_config)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := (select q from meta.etl_request as q where request_id = p_part.request_id);
  v_context text;
begin
  v_request.window_start := lower(p_part.span);
  v_request.window_end := upper(p_part.span);

  begin
    if not p_task.enabled then
      insert into meta.etl_run (request_id, task_code, site_id, status, error, finished_at)
      values (p_part.request_id, p_task.task_code, p_part.site_id, 'SKIP', 'disabled in meta.etl_task_config', clock_timestamp());
    elsif p_task.grain = 'source' then
      perform meta.plan_source(v_request, p_task, p_part.site_id);
    else
      perform meta.plan_transform(v_request, p_task, meta.site(p_part.pipeline, p_part.site_id));
      if v_request.processing_mode in ('verify_only', 'increment_verify') then
        perform meta.plan_trials(v_request, p_task, meta.site(p_part.pipeline, p_part.site_id));
      end if;
    end if;
  exception
    when transaction_rollback or lock_not_available then raise;
    when others then
      -- Planning runs inside other windows' transactions, which a faulty reach function or planner must not undo.
      get stacked diagnostics v_context = pg_exception_context;
      insert into meta.etl_run (request_id, task_code, site_id, status, is_problem, error, finished_at)
      values (p_part.request_id, p_task.task_code, p_part.site_id, 'FAIL', true,
        format('could not be planned: %s (%s)', sqlerrm, split_part(v_context, e'\n', 1)), clock_timestamp());
  end;

  perform meta.release_runs(p_task, p_part.site_id);
  return (
    select max(case when p_task.grain = 'source' then 0 else run_id end) from meta.etl_run
    where site_id = p_part.site_id and task_code = p_task.task_code and finished_at is null
      and (p_task.grain <> 'source' or request_id + 0 = p_part.request_id));
end $$;
