-- Which of a worker's jobs it should interrupt, since they have long waited for a transaction that is left open, while
-- other sites' windows wait for their places. The queued windows of their sites are put off for a while.
create or replace function meta.give_way(p_job_ids bigint[])
returns bigint[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_long_wait constant interval := '1 second';
  c_pause constant interval := '5 seconds';
  v_held meta.etl_run[] := array(
    select r from meta.etl_run as r
    where status = 'RUNNING' and job_id = any (p_job_ids) and started_at < now() - c_long_wait);
  v_sites bigint[];
begin
  if cardinality(v_held) = 0 then
    return '{}';
  end if;
  v_held := array(
    select r from unnest(v_held) as r
    join pg_stat_activity as a on a.application_name = 'strata run ' || r.run_id and a.datname = current_database()
    join pg_locks as l on l.pid = a.pid and not l.granted and l.waitstart < now() - c_long_wait
    -- Windows that wait only for each other will get on.
    where exists (
      select from pg_stat_activity as holder
      where holder.pid = any (pg_blocking_pids(a.pid))
        and (holder.application_name not like 'strata run %' or holder.wait_event_type = 'Lock')));
  v_sites := array(select site_id from unnest(v_held));
  if v_sites = '{}' or not exists (
    select from meta.etl_run as r join meta.jobs as j using (job_id)
    where r.finished_at is null and r.status = 'QUEUED' and r.site_id <> all (v_sites)
      and j.due_at < now() - c_long_wait)
  then
    return '{}';
  end if;
  perform meta.postpone_jobs(array(select job_id from meta.etl_run where site_id = any (v_sites) and finished_at is null),
    c_pause);
  return array(select job_id from unnest(v_held));
end $$;
