-- Fails a run that could not be started, or whose failure meta.fail_run could not record. It calls no hook, and
-- each step that may be the faulty one has a plainer one behind it.
create or replace function meta.abandon_run(p_run_id bigint, p_job_id bigint, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run;
  v_pipeline text;
begin
  perform meta.hold_off_deploys();
  select * into v_run from meta.etl_run
  where run_id = p_run_id and job_id = p_job_id and finished_at is null for no key update;
  if not found then
    return;
  end if;
  v_pipeline := (meta.request(v_run.request_id)).pipeline;
  perform meta.lock_site(v_pipeline, v_run.site_id);
  -- These go first, so that ending this run does not release them.
  begin
    perform meta.skip_doomed(v_run, meta.task(v_run.task_code), p_is_broken => false, p_is_fatal => false);
  exception when others then
    perform meta.end_runs_anyhow(array(
      select run_id from meta.etl_run
      where request_id = v_run.request_id and task_code = v_run.task_code and site_id = v_run.site_id
        and finished_at is null and job_id is null),
      'SKIP', 'an earlier window failed');
  end;
  perform meta.end_runs_anyhow(array[p_run_id], 'FAIL', p_error);
  begin
    perform meta.release_runs(meta.task(v_run.task_code), v_run.site_id);
    perform meta.plan(v_pipeline, v_run.site_id);
  exception
    when transaction_rollback or lock_not_available then raise;
    when others then perform meta.abandon_requests(v_pipeline, v_run.site_id, sqlerrm);
  end;
end $$;
