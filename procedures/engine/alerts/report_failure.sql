-- Opens the incident of a failed run. All fetches from one source share theirs, since they tend to fail together.
create or replace function meta.report_failure(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.open_incident(t.pipeline, p_run.site_id, 'failure', coalesce(p_run.queue, p_run.task_code), p_run.task_code,
    concat_ws(': ', meta.describe_run(p_run), p_run.error))
  from meta.etl_task_config as t where t.task_code = p_run.task_code and p_run.is_problem;
end $$;

insert into meta.etl_hook values ('run_failed', 'meta.report_failure') on conflict do nothing;
