-- Counts an attempt at a run, and returns what a Go worker needs to know of it. Only fetches read their keys in Go.
create or replace function meta.start_attempt(p_run_id bigint, p_worker_id text)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp set timezone = 'UTC' as $$
declare
  v_details jsonb;
begin
  update meta.etl_run as r set status = 'RUNNING', attempts = r.attempts + 1, worker_id = p_worker_id, started_at = clock_timestamp()
  from meta.etl_task_config as t
  where r.run_id = p_run_id and t.task_code = r.task_code
  returning jsonb_build_object(
    'id', r.run_id, 'request_id', r.request_id, 'site_id', r.site_id, 'task', r.task_code, 'pipeline', t.pipeline, 'worker', t.worker,
    'attempt', r.attempts, 'start', r.window_start, 'end', r.window_end,
    'keys', case when t.grain = 'source' then r.keys end, 'input', r.input, 'is_trial', r.is_trial,
    'is_compared', r.is_trial or t.grain <> 'source' and exists (
      select from meta.etl_request as q where q.request_id = r.request_id and q.processing_mode = 'verify_only'
        and t.task_code = any (meta.verified_tasks(t.pipeline, q.params))),
    'params', t.params || coalesce((select q.params from meta.etl_request as q where q.request_id = r.request_id), '{}'),
    'time_limit', case when r.rebuilds is null then (extract(epoch from t.time_limit) * 1e9)::bigint end)
    || (select jsonb_build_object('time_zone', s.time_zone, 'day_start', (extract(epoch from s.day_start) * 1e9)::bigint)
        from meta.site(t.pipeline, r.site_id) as s)
  into v_details;
  return v_details;
end $$;
