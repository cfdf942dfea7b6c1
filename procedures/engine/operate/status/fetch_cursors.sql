create or replace view meta.fetch_cursors as
select s.pipeline, s.site_id, s.time_zone, c.task_code,
  case when e.start_param is null then c.updated_at else c.last_end end as last_end
from meta.etl_cursor as c
join meta.etl_task_config as t using (task_code)
join meta.etl_endpoint as e on e.task_code = c.task_code and e.kind = 'list'
join etl.sites as s on s.pipeline = t.pipeline and s.site_id = c.site_id
where t.enabled and not t.optional;
comment on view meta.fetch_cursors is
  'One row per site and list that has been fetched, with the moment up to which it is known without a gap.';
