create or replace view etl.freshness as
select s.pipeline, s.site_id, e.task_code, e.entity, d.day, d.is_covered, d.confirmed_at
from meta.etl_endpoint e
join meta.etl_task_config t using (task_code)
join etl.sites s using (pipeline)
cross join lateral meta.confirmed_days(e, s.site_id, s.time_zone, s.day_start) d
where e.kind in ('list', 'report') and meta.is_among_sites(s.site_id, (select meta.work_sites()));

comment on view etl.freshness is
  'One row per fetch task, site and business day from the first one fetched until today: whether the whole day is '
  'covered, '
  'and when it was last confirmed. A whole list, or a task that has covered nothing, has one row with no day.';
