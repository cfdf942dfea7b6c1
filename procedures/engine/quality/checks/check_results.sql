create or replace view etl.check_results as
select r.result_id, r.check_name, c.kind, c.blocking, c.task_code, t.pipeline, r.site_id,
  lower(r.span) as window_start, upper(r.span) as window_end,
  r.status, r.status = 'PASS' as passed, r.is_open and c.enabled as is_open,
    r.failed_rows, r.message, r.sample, r.run_id, r.request_id, r.checked_at
from meta.etl_check_result as r
join meta.etl_check as c using (check_name)
join meta.etl_task_config as t using (task_code);
comment on view etl.check_results is
  'One row per check and window: PASS, WARN or FAIL, with up to 50 offending rows. is_open: the failure still stands.';
