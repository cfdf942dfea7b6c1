create or replace view etl.console_queue as
select t.pipeline, r.site_id, r.task_code, count(*) filter (where r.status = 'RUNNING') as running_count,
  count(*) filter (where r.status = 'QUEUED') as waiting_count, min(r.created_at) as oldest_at
from meta.etl_run as r
join meta.etl_task_config as t using (task_code)
where r.finished_at is null
group by t.pipeline, r.site_id, r.task_code;
comment on view etl.console_queue is 'One row per site and task with windows that are running or waiting.';
