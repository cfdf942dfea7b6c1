-- Gives a job to each queued run of a task that need not wait its turn. Overlapping windows take turns, as do all the
-- windows of a sequential task and the files of one request. So no two transactions ever write the same window.
create or replace function meta.release_runs(p_task meta.etl_task_config, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
declare
  v_run meta.etl_run;
begin
  for v_run in
    select * from meta.etl_run as r
    where r.site_id = p_site_id and r.task_code = p_task.task_code
      and r.finished_at is null and r.job_id is null and r.status = 'QUEUED'
      -- Calls to a service never wait: their landing puts them in order.
      and (r.queue is not null or (
        select true from meta.etl_run as ahead
        where ahead.site_id = p_site_id and ahead.task_code = p_task.task_code and ahead.finished_at is null
          and (ahead.job_id is not null or (ahead.span, ahead.run_id) < (r.span, r.run_id))
          and case when r.input is not null then ahead.request_id = r.request_id
            else p_task.sequential or ahead.span && r.span end
        limit 1) is null)
    order by r.run_id
  loop
    update meta.etl_run
    set job_id = meta.add_job('window', jsonb_build_object('run_id', run_id), meta.queue_of(v_run), priority)
    where run_id = v_run.run_id;
  end loop;
end $$;
