create or replace view etl.workers as
select worker_id, seen_at > now() - interval '10 seconds' as is_alive,
  queues, cardinality(job_ids) as running_jobs, started_at, seen_at
from meta.etl_worker;
comment on view etl.workers is
  'One row per process that works the queue, commands included. A queue named fetch_... stands for a token that it '
  'holds.';
