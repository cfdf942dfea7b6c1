create or replace view etl.console_failures as
select q.pipeline, r.site_id, r.task_code, r.run_id, r.request_id, r.window_start, r.window_end,
  meta.shown_error(r.task_code, r.error, (select meta.confidential_tasks())) as error, r.finished_at,
  q.outcome as request_outcome
from meta.etl_run as r
join meta.etl_request as q using (request_id)
left join lateral (
  select later.run_id from meta.etl_run as later
  where later.site_id = r.site_id and later.task_code = r.task_code and later.run_id > r.run_id
    and later.finished_at is not null
    and later.request_id is distinct from r.request_id and later.status <> 'SKIP'
    and (r.is_trial or not later.is_trial) and later.span && r.span
  order by later.run_id limit 1
) as redone on true
where r.is_problem and r.status <> 'SKIP' and redone.run_id is null;
comment on view etl.console_failures is 'One row per failed run whose window has not been run since.';
