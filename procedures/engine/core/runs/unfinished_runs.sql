-- Adding 0 keeps the planner from the index on request_id, where it would pass all the finished runs of a long request.
create or replace view meta.unfinished_runs as
select run_id, request_id + 0 as request_id, task_code, site_id, span, status, queue
from meta.etl_run
where finished_at is null;
comment on view meta.unfinished_runs is 'One row per run that is queued or running, to be searched by site and task.';
