create or replace view etl.requests as
select q.request_id,
  coalesce(q.outcome, case
    when exists (select from meta.etl_run as r where r.request_id = q.request_id and r.attempts > 0) then 'running'
    else 'queued' end) as status,
  q.pipeline, q.site_id, q.flow, q.tasks, q.window_start, q.window_end, q.processing_mode, q.params,
  (select meta.describe_run(r) || ': ' || meta.shown_error(r.task_code, r.error, (select meta.confidential_tasks()))
   from meta.etl_run as r
   where r.request_id = q.request_id and r.is_problem and r.status <> 'SKIP'
     and meta.is_among_sites(r.site_id, (select meta.work_sites()))
   order by r.run_id limit 1) as error,
  q.requested_by, q.created_at, q.finished_at
from meta.etl_request as q
where meta.is_among_sites(q.site_id, (select meta.work_sites()));
comment on view etl.requests is
  'One row per request: queued, running, succeeded, failed or cancelled, with its first error.';
