create or replace view etl.stale as
select task_code, site_id, lower(stretch) as window_start, upper(stretch) as window_end, pipeline, since
from meta.stale_windows()
cross join unnest(coalesce(span, meta.stale_of(task_code, site_id, pending))) as stretch
where meta.is_among_sites(site_id, (select meta.work_sites()));
comment on view etl.stale is
  'One row per task, site and stretch that is waiting to be redone. A snapshot or a DWD load has no window.';
