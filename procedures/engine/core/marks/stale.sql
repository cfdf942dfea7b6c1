create or replace view etl.stale as
select t.task_code, w.site_id, lower(span) as window_start, upper(span) as window_end, t.pipeline, w.since
from (
  select task_code, site_id, min(since) as since
  from (
    select task_code, site_id, marked_at from meta.etl_mark where due_at <= now()
    union all
    select task_code, site_id, created_at from meta.etl_run where finished_at is null
  ) as work (task_code, site_id, since)
  group by task_code, site_id
) as w
join meta.transforms as t using (task_code)
join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = w.site_id
cross join unnest(meta.stale_of(t.task_code, w.site_id)) as span;
comment on view etl.stale is 'One row per task, site and stretch that is waiting to be redone. A snapshot or a DWD load has no window.';
