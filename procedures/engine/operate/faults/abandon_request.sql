-- Ends a request's work on one site with a failed run that holds the error. What it had yet to do stays stale.
-- The caller holds the site's lock.
create or replace function meta.abandon_request(p_part meta.etl_request_site, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_error text := 'could not be planned: ' || p_error;
  v_run meta.etl_run;
begin
  insert into meta.etl_run (request_id, task_code, site_id, status, is_problem, error, finished_at)
  select request_id, coalesce(p_part.waiting[1], tasks[1], pipeline), p_part.site_id, 'FAIL', true, v_error,
    clock_timestamp()
  from meta.etl_request where request_id = p_part.request_id
  returning * into v_run;
  -- A run inside its transaction is locked, and ends by itself.
  perform meta.end_runs_anyhow(array(
    select run_id from meta.etl_run
    where request_id = p_part.request_id and site_id = p_part.site_id and finished_at is null
    for no key update skip locked),
    'SKIP', v_error);

  begin
    perform meta.close_request(p_part.request_id, p_part.site_id);
  exception when others then
    perform meta.open_incident(p_part.pipeline, p_part.site_id, 'failure', v_run.task_code, v_run.task_code, v_error);
    perform from meta.etl_request where request_id = p_part.request_id for no key update;
    delete from meta.etl_request_site where request_id = p_part.request_id and site_id = p_part.site_id;
    update meta.etl_request set outcome = 'failed', finished_at = clock_timestamp()
    where request_id = p_part.request_id and outcome is null
      and not exists (select from meta.etl_request_site where request_id = p_part.request_id);
  end;
end $$;
