-- Replaces the queued windows beside a run by one for each stretch, so that giving them up leaves a short record.
create or replace function meta.merge_queued_runs(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_queued meta.etl_run[] := array(
    select r from meta.etl_run as r
    where site_id = p_run.site_id and task_code = p_run.task_code and finished_at is null
      and request_id = p_run.request_id and status = 'QUEUED' and rebuilds is null
    for update skip locked);
begin
  perform meta.cancel_jobs(array(select job_id from unnest(v_queued)));
  delete from meta.etl_run where run_id in (select run_id from unnest(v_queued));
  insert into meta.etl_run (request_id, task_code, site_id, span, is_trial)
  select p_run.request_id, p_run.task_code, p_run.site_id, unnest(range_agg(span)), is_trial
  from unnest(v_queued) group by is_trial;
end $$;
