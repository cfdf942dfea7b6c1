-- Records a failed attempt, after its transaction rolled back, and returns how long to wait for the next:
-- NULL if there is none. window.Kind describes the values of p_kind.
create or replace function meta.fail_run(
  p_run_id bigint, p_attempt integer, p_error text, p_kind text, p_check_results jsonb default null)
returns interval language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_first_pause_seconds constant numeric := 0.5;
  c_longest_pause_seconds constant integer := 300;
  v_run meta.etl_run;
  v_task meta.etl_task_config;
  v_is_blameless boolean;
begin
  perform meta.hold_off_deploys();
  select * into v_run from meta.etl_run
  where run_id = p_run_id and attempts = p_attempt and status = 'RUNNING' for no key update;
  if not found or not meta.task_exists(v_run.task_code) then
    return null;
  end if;
  v_task := meta.task(v_run.task_code);
  -- This takes no lock on the site, which may be what the run was waiting for.
  if p_kind = 'interrupted' and (meta.request(v_run.request_id)).outcome is null then
    update meta.etl_run set status = 'QUEUED', error = p_error where run_id = p_run_id;
    return interval '0';
  end if;
  perform meta.lock_site(v_task.pipeline, v_run.site_id);
  -- A restart of the server is not the window's failure, unless the window keeps causing it.
  v_is_blameless := p_kind = 'transient'
    and pg_postmaster_start_time() > v_run.started_at and v_run.attempts < meta.attempt_limit();

  if (meta.request(v_run.request_id)).outcome = 'cancelled' then
    perform meta.give_up(array[p_run_id], 'SKIP', 'cancelled');
  elsif v_is_blameless then
    update meta.etl_run set status = 'QUEUED', error = p_error where run_id = p_run_id;
    return interval '0';
  elsif p_kind = 'transient' and v_run.failures + 1 < v_task.max_attempts then
    update meta.etl_run set status = 'QUEUED', error = p_error, failures = failures + 1 where run_id = p_run_id;
    return make_interval(secs => least(c_first_pause_seconds * 2 ^ v_run.failures, c_longest_pause_seconds));
  else
    perform meta.end_in_failure(v_run, v_task, p_error, p_kind, p_check_results);
  end if;
  perform meta.plan(v_task.pipeline, v_run.site_id);
  return null;
end $$;
