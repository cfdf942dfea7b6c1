-- Each half has an index by site and task.
create or replace view etl.console_runs as
select t.pipeline, r.*, q.outcome as request_outcome
from (
  select * from etl.runs where finished_at is null
  union all
  select * from etl.runs where finished_at is not null
) as r
left join meta.etl_task_config as t using (task_code)
left join meta.etl_request as q using (request_id);
comment on view etl.console_runs is
  'etl.runs with each run''s pipeline and the outcome of its request, quick to search by site and task.';
