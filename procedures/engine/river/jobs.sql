create or replace view meta.jobs as
select id as job_id, (args ->> 'run_id')::bigint as run_id, queue, attempted_at as started_at,
  case when state = 'running' then 'running' when finalized_at is null then 'waiting' else 'ended' end as state,
  scheduled_at as due_at
from river.river_job;
comment on view meta.jobs is 'One row per job that River keeps: waiting, running or ended. Search it by job_id.';
