-- Counts an attempt at a run, and returns what a Go worker needs to know of it: the fields of window.Run.
create or replace function meta.start_attempt(p_run_id bigint, p_worker_id text)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_microseconds constant numeric := 1e6;
  c_nanoseconds constant numeric := 1e9;
  v_run meta.etl_run;
  v_task meta.etl_task_config;
  v_site meta.etl_site;
  v_request meta.etl_request;
begin
  update meta.etl_run
  set status = 'RUNNING', attempts = attempts + 1, worker_id = p_worker_id, started_at = clock_timestamp()
  where run_id = p_run_id
  returning * into v_run;
  if not found then
    return null;
  end if;
  v_task := meta.task(v_run.task_code);
  v_site := meta.site(v_task.pipeline, v_run.site_id);
  select * into v_request from meta.etl_request where request_id = v_run.request_id;

  return jsonb_build_object(
    'id', v_run.run_id, 'request_id', v_run.request_id, 'site_id', v_run.site_id, 'attempt', v_run.attempts,
    'task', v_run.task_code, 'pipeline', v_task.pipeline, 'worker', v_task.worker,
    'step_version', case when v_task.worker <> 'sql'
      then (select version from meta.etl_step where worker = v_task.worker) end,
    -- As text, Go could read no time before the year 1 or after 9999.
    'start', trunc(extract(epoch from v_run.window_start) * c_microseconds),
    'end', trunc(extract(epoch from v_run.window_end) * c_microseconds),
    'keys', case when v_task.kind = 'fetch' then v_run.keys end, 'input', v_run.input,
    'retried_at', trunc(extract(epoch from v_request.retried_at) * c_microseconds),
    'is_verification', v_run.is_trial,
    'is_compared', v_run.is_trial or case when v_request.processing_mode = 'verify_only' and v_task.kind = 'transform'
      then v_run.task_code = any (meta.verified_tasks(v_task.pipeline, v_request.params)) else false end,
    'params', meta.canonical_params(meta.run_params(v_run, v_task)),
    'time_limit', (extract(epoch from v_task.time_limit) * c_nanoseconds)::bigint,
    'time_zone', v_site.time_zone, 'day_start', (extract(epoch from v_site.day_start) * c_nanoseconds)::bigint);
end $$;
