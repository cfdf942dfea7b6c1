-- Starts an attempt at a run, in a short transaction of its own, and describes it for the worker.
-- NULL: the job is out of date. An empty object: a limit is reached, so ask again.
create or replace function meta.claim_run(
  p_run_id bigint, p_job_id bigint, p_worker_id text, p_has_waited boolean default false)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
set enable_bitmapscan = off -- Only a plain index scan retires the entries of ended runs, which would pile up.
set jit = off -- A scan that cannot be avoided now seems costly enough to compile.
as $$
begin
  -- A job that has to wait asks often, so it first does so without locks.
  if p_has_waited then
    if meta.is_at_limit(p_run_id)
      and exists (select from meta.etl_run where run_id = p_run_id and job_id = p_job_id and finished_at is null)
    then
      return '{}';
    end if;
  end if;

  -- Should this commit be lost in a crash, the attempt that it counted is lost with it.
  set local synchronous_commit = off;
  perform from meta.etl_run
  where run_id = p_run_id and job_id = p_job_id and finished_at is null and meta.task_exists(task_code)
  for no key update;
  if not found then
    return null;
  end if;

  -- Claims take turns, so that two cannot both take the last place under a limit.
  perform pg_advisory_xact_lock(hashtextextended('strata claim', 0));
  if meta.is_at_limit(p_run_id) then
    return '{}';
  end if;

  return meta.start_attempt(p_run_id, p_worker_id);
end $$;
