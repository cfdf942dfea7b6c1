-- Clears away dead workers and their finished jobs, and lists the sites that need meta.reap.
create or replace function meta.sites_to_reap()
returns table (pipeline text, site_id bigint) language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
begin
  lock table meta.etl_gate in access share mode;
  delete from meta.etl_worker where worker_id in (
    select worker_id from meta.etl_worker where seen_at < now() - interval '10 minutes' for update skip locked);
  update river.river_job set state = 'cancelled', finalized_at = now() where id in (
    select j.id from river.river_job as j
    where j.state = 'running' and j.attempted_at < now() - interval '1 minute'
      and not exists (select from meta.etl_worker as w where j.id = any (w.job_ids) and w.seen_at > now() - interval '1 minute')
      and not exists (select from meta.etl_run as r where r.run_id = (j.args ->> 'run_id')::bigint and r.job_id = j.id and r.finished_at is null)
    for update skip locked);

  return query
  select s.pipeline, s.site_id from meta.stranded_runs as s
  union
  -- A request whose planning job was lost.
  select s.pipeline, s.site_id from meta.etl_request_site as s join meta.etl_request as q using (request_id)
  where s.is_new and q.created_at < now() - interval '2 seconds';
end $$;
