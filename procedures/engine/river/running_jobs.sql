create or replace view meta.running_jobs as
select id as job_id, (args ->> 'run_id')::bigint as run_id, attempted_at as started_at
from river.river_job
where state = 'running';
comment on view meta.running_jobs is
  'One row per job that a worker has taken and not ended, found through River''s index.';
