-- Opens the incident of a failed run. All fetches from one source share theirs, since they tend to fail together.
create or replace function meta.report_failure(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.open_incident(
    t.pipeline, p_run.site_id, 'failure', coalesce(p_run.queue, p_run.task_code), p_run.task_code,
    concat_ws(': ', meta.describe_run(p_run), p_run.error))
  from meta.etl_task_config as t
  where t.task_code = p_run.task_code
    and (p_run.is_problem or t.task_code in (select task_code from meta.needed_tasks))
    -- A killed command's runs fail some time later, by when it may have been run again.
    and not exists (
      select from meta.etl_request as q, meta.etl_cursor as c join meta.etl_run as later on later.run_id = c.last_run_id
      where q.request_id = p_run.request_id and q.queue is not null
        and not exists (select from etl.workers where is_alive and q.queue = any (queues))
        and c.task_code = p_run.task_code and c.site_id = p_run.site_id and later.request_id > p_run.request_id);
end $$;
