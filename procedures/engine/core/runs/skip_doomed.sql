-- Gives up the queued runs of a request that cannot succeed after one has failed: all of a broken task, the later
-- windows of a sequential one, and after a fatal error the fetches from the same service. An optional fetch takes only
-- its own with it.
create or replace function meta.skip_doomed(
  p_run meta.etl_run, p_task meta.etl_task_config, p_is_broken boolean, p_is_fatal boolean)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.merge_queued_runs(p_run) where p_is_broken;
  select meta.give_up(array(
    select r.run_id from meta.unfinished_runs as r
    where r.site_id = p_run.site_id and r.request_id = p_run.request_id and r.status = 'QUEUED' and (
      r.task_code = p_run.task_code and (p_is_broken or p_task.sequential and r.span >> p_run.span)
      or p_is_fatal and r.queue = p_run.queue and (r.task_code = p_run.task_code or not p_task.optional))
    for no key update skip locked), 'SKIP', format('not tried, because %s failed', p_run.task_code))
$$;
