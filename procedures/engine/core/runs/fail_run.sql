-- Records a failed attempt, after its transaction rolled back, and returns how long to wait for the next: NULL if there is none.
-- p_kind is 'interrupted' (the worker is stopping), 'transient', 'permanent', or 'fatal' (no fetch of this site can work).
create or replace function meta.fail_run(p_run_id bigint, p_attempt integer, p_error text, p_kind text, p_check_results jsonb default null)
returns interval language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run;
  v_task meta.etl_task_config;
begin
  lock table meta.etl_gate in access share mode;
  select * into v_run from meta.etl_run where run_id = p_run_id and attempts = p_attempt and status = 'RUNNING' for no key update;
  if not found then
    return null;
  end if;
  v_task := meta.task(v_run.task_code);
  perform meta.lock_site(v_task.pipeline, v_run.site_id);

  if (meta.request(v_run.request_id)).outcome = 'cancelled' then
    perform meta.give_up(array[p_run_id], 'SKIP', 'cancelled');
  elsif p_kind = 'transient' and pg_postmaster_start_time() > v_run.started_at and v_run.attempts < 30 then
    update meta.etl_run set status = 'QUEUED', error = p_error where run_id = p_run_id; -- A restart of the server is not the window's failure.
    return interval '0';
  elsif p_kind = 'interrupted' or p_kind = 'transient' and v_run.failures + 1 < v_task.max_attempts then
    update meta.etl_run set status = 'QUEUED', error = p_error, failures = failures + (p_kind = 'transient')::integer where run_id = p_run_id;
    return case p_kind when 'transient' then make_interval(secs => least(0.5 * 2 ^ v_run.failures, 300)) else interval '0' end;
  elsif not meta.split_run(v_run, v_task) then
    -- The doomed go first, so that ending this run does not release them.
    perform meta.give_up(array(
      select r.run_id from meta.etl_run as r
      where r.site_id = v_run.site_id and r.finished_at is null and r.request_id + 0 = v_run.request_id and r.status = 'QUEUED' and (
        v_task.sequential and r.task_code = v_run.task_code and r.span >> v_run.span
        or p_kind = 'fatal' and r.queue = v_run.queue and (r.task_code = v_run.task_code or not v_task.optional))
      for no key update skip locked), 'SKIP', format('not tried, because %s failed', v_run.task_code));
    perform meta.give_up(array[p_run_id], 'FAIL', p_error);
    perform meta.keep_results(array(select jsonb_populate_recordset(null::meta.etl_check_result, p_check_results)), null, meta.site(v_task.pipeline, v_run.site_id), v_run)
    where p_check_results is not null;
    perform meta.call_hooks('run_failed', r) from meta.etl_run as r where r.run_id = p_run_id;
  end if;
  perform meta.plan(v_task.pipeline, v_run.site_id);
  return null;
end $$;
