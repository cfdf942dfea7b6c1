create or replace view etl.runs as
select run_id, request_id, task_code, site_id, window_start, window_end, status, attempts,
  coalesce(fetched_count, 0) as fetched_count,
  coalesce(loaded_count, 0) as loaded_count,
  coalesce(updated_count, 0) as updated_count,
  coalesce(skipped_count, 0) as skipped_count,
  coalesce(error_count, 0) as error_count,
  coalesce(deleted_count, 0) as deleted_count,
  meta.shown_error(task_code, error, (select meta.confidential_tasks())) as error,
  procedure_version, worker_id, created_at, started_at, finished_at, finished_at - started_at as duration
from meta.etl_run
where meta.is_among_sites(site_id, (select meta.work_sites()));
comment on view etl.runs is
  'One row per task and window. error_count is records set aside; a snapshot, a DWD load or a file has no window.';
