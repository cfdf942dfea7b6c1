-- Clears away dead workers and the jobs that they left, and lists the sites that need meta.reap.
create or replace function meta.sites_to_reap()
returns table (pipeline text, site_id bigint) language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- It runs every second, and its estimates would have it compiled.
as $$
begin
  perform meta.hold_off_deploys();
  delete from meta.etl_worker where worker_id in (
    select worker_id from meta.etl_worker where seen_at < now() - interval '10 minutes' for update skip locked);
  perform meta.end_silent_windows();
  perform meta.cancel_jobs(array(
    select j.job_id from meta.running_jobs as j
    where j.started_at < now() - interval '1 minute'
      and not exists (
        select from meta.etl_worker as w where j.job_id = any (w.job_ids) and w.seen_at > now() - interval '1 minute')
      and not exists (
        select from meta.etl_run as r where r.run_id = j.run_id and r.job_id = j.job_id and r.finished_at is null)));

  return query
  select s.pipeline, s.site_id from meta.stranded_runs as s
  union
  -- A request whose planning job was lost or failed, or that etl.cancel could only mark.
  select s.pipeline, s.site_id from meta.etl_request_site as s join meta.etl_request as q using (request_id)
  where s.is_new and q.created_at < now() - interval '2 seconds' or q.outcome = 'cancelled'
  union
  -- Likewise one that has yet to choose its sites. Any site's turn admits it.
  select c.pipeline, (select min(s.site_id) from meta.etl_site as s where s.pipeline = c.pipeline)
  from meta.etl_request_scope as c join meta.etl_request as q using (request_id)
  where q.created_at < now() - interval '2 seconds';
end $$;
