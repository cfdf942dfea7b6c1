create or replace view etl.stale as
select t.task_code, w.site_id, lower(span) as window_start, upper(span) as window_end, t.pipeline, w.since
from (
  select task_code, site_id, min(since) as since,
    coalesce(array_agg(pending) filter (where (pending).task_code is not null), '{}') as pending
  from (
    select task_code, site_id, marked_at, null from meta.etl_mark where due_at <= now()
    union all
    select task_code, site_id, marked_at, m from meta.pending_marks() as m
    union all
    select task_code, site_id, marked_at, m from meta.clock_marks() as m
    union all
    select task_code, site_id, created_at, null from meta.etl_run where finished_at is null
  ) as work (task_code, site_id, since, pending)
  group by task_code, site_id
) as w
join meta.transforms as t using (task_code)
join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = w.site_id
cross join unnest(meta.stale_of(t.task_code, w.site_id, w.pending)) as span;
comment on view etl.stale is
  'One row per task, site and stretch that is waiting to be redone. A snapshot or a DWD load has no window.';
