-- Says that a worker is alive and which jobs it holds.
-- Returns those that it should drop: cancelled, given to another, or in the way of other sites.
create or replace function meta.heartbeat(p_worker_id text, p_queues text[], p_job_ids bigint[])
returns bigint[] language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  set local synchronous_commit = off;
  insert into meta.etl_worker (worker_id, queues, job_ids, seen_at)
  values (p_worker_id, p_queues, p_job_ids, clock_timestamp())
  on conflict (worker_id) do update
  set queues = excluded.queues, job_ids = excluded.job_ids, seen_at = excluded.seen_at;

  if p_job_ids = '{}' then
    return '{}';
  end if;
  return meta.give_way(p_job_ids) || array(
    select j.job_id
    from meta.jobs as j
    join meta.etl_run as r using (run_id)
    join meta.etl_request as q using (request_id)
    where j.job_id = any (p_job_ids) and r.status not in ('SUCC', 'PARTIAL')
      and (q.outcome = 'cancelled' or r.status = 'SKIP' or r.job_id <> j.job_id));
end $$;
