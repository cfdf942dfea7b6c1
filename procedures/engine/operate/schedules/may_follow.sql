-- Whether a task that follows changes may be asked for at a site now: it is in no request there, and has had its rest.
-- That is its lag, or twice as long as its last run took, so that a costly one leaves a worker time for others.
-- After a failure it waits a minute in place of its lag, unless there is news.
create or replace function meta.may_follow(p_task meta.etl_task_config, p_site_id bigint)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp
-- A plan that is cached while there are few runs would scan them for good.
set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  v_last meta.etl_run;
  v_rest interval;
begin
  if p_task.lag is null or not p_task.enabled
    or exists (select from meta.open_requests where site_id = p_site_id and p_task.task_code = any (waiting))
    or exists (select from meta.unfinished_runs where site_id = p_site_id and task_code = p_task.task_code)
  then
    return false;
  end if;

  select * into v_last from meta.etl_run
  where site_id = p_site_id and task_code = p_task.task_code and finished_at is not null order by run_id desc limit 1;
  v_rest := p_task.lag;
  if v_last.status <> 'SUCC' and v_last.error <> 'cancelled' then
    v_rest := case when exists (
      select from meta.etl_mark
      where site_id = p_site_id and task_code = p_task.task_code and marked_at > v_last.finished_at)
      then interval '1 second' else interval '1 minute' end;
  end if;
  v_rest := greatest(v_rest, 2 * (v_last.finished_at - v_last.started_at));
  return coalesce(v_last.finished_at + v_rest <= clock_timestamp(), true);
end $$;
