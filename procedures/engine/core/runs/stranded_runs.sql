create or replace view meta.stranded_runs as
select r.run_id, q.pipeline, r.site_id, a.is_abandoned
from meta.etl_run as r
join meta.etl_request as q using (request_id)
-- "offset 0" has each job looked up by its id. A join would read all that River keeps.
left join lateral (select * from meta.jobs where job_id = r.job_id offset 0) as j on true
cross join lateral (
  -- A command is listed from before its request. If it has gone quiet, a restart of the server may be why.
  select q.queue is not null and (r.queue is not null or r.input is not null) and not exists (
    select from meta.etl_worker as w
    where q.queue = any (w.queues) and greatest(w.seen_at, pg_postmaster_start_time()) > now() - interval '20 seconds')
) as a (is_abandoned)
where r.finished_at is null and (a.is_abandoned
  or r.task_code not in (select task_code from meta.etl_task_config)
  or r.job_id is not null and case j.state
  -- No heartbeat of the last 4 seconds names the job.
  when 'running' then j.started_at < now() - interval '4 seconds' and not exists (
    select from meta.etl_worker as w where j.job_id = any (w.job_ids) and w.seen_at > now() - interval '4 seconds')
  -- A worker with the site's own token has come or gone.
  when 'waiting' then r.queue is not null and j.queue <> meta.queue_of(r)
  -- The job has ended or is gone.
  else true end);
comment on view meta.stranded_runs is
  'One row per unfinished run that no live worker will get to: its job is lost or in the wrong queue, its command '
  'has ended, or its task was dropped.';
