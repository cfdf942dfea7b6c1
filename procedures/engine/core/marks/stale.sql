create or replace view etl.stale as
select task_code, site_id, lower(span) as window_start, upper(span) as window_end, pipeline, since
from meta.stale_tasks()
cross join unnest(meta.stale_of(task_code, site_id, pending)) as span
where meta.is_among_sites(site_id, (select meta.work_sites()));
comment on view etl.stale is
  'One row per task, site and stretch that is waiting to be redone. A snapshot or a DWD load has no window.';
