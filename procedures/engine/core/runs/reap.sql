-- Recovers what a dead worker or a lost connection left behind on one site, then plans it.
-- A run inside a live transaction is locked and so passed over, however late its worker's heartbeat is.
create or replace function meta.reap(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run;
begin
  if not meta.try_lock_site(p_pipeline, p_site_id) then
    return;
  end if;
  perform meta.drop_cancelled(p_pipeline, p_site_id);
  for v_run in
    select * from meta.etl_run as r
    where r.finished_at is null and r.site_id = p_site_id
      and r.run_id in (select run_id from meta.stranded_runs where pipeline = p_pipeline and site_id = p_site_id)
    order by r.run_id desc
    for no key update skip locked
  loop
    perform meta.cancel_jobs(array[v_run.job_id]);
    if (meta.request(v_run.request_id)).outcome = 'cancelled' then
      perform meta.give_up(array[v_run.run_id], 'SKIP', 'cancelled');
    elsif not meta.task_exists(v_run.task_code) then
      perform meta.give_up(array[v_run.run_id], 'SKIP', 'its task was dropped');
    elsif (select is_abandoned from meta.stranded_runs where run_id = v_run.run_id) then
      perform meta.give_up(array[v_run.run_id], 'FAIL',
        'the command that held its files or token has ended: run it again');
    elsif v_run.attempts >= meta.attempt_limit() then
      perform meta.give_up(array[v_run.run_id], 'FAIL', format(
        'it was started %s times, and its worker is lost again: see whether this window makes the worker crash',
        meta.attempt_limit()));
    else
      update meta.etl_run set status = 'QUEUED', job_id = null,
        error = case status when 'RUNNING' then 'its worker or its connection was lost' else error end
      where run_id = v_run.run_id;
      perform meta.release_runs(meta.task(v_run.task_code), p_site_id);
    end if;
  end loop;
  perform meta.plan(p_pipeline, p_site_id);
end $$;
