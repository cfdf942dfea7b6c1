create or replace view meta.stale_inputs as
with recursive upstream (reader_pipeline, task_code) as (
  select t.pipeline, d.producer
  from meta.etl_dependency as d
  join meta.etl_task_config as t using (task_code)
  join meta.etl_task_config as o on o.task_code = d.producer
  where o.pipeline <> t.pipeline and t.enabled
  union
  select u.reader_pipeline, d.producer from upstream as u join meta.etl_dependency as d using (task_code)
)
select distinct f.reader_pipeline as pipeline, f.reader_site_id as site_id,
  s.pipeline as stale_pipeline, s.task_code
from upstream as u
-- "offset 0" keeps etl.stale from being worked out where no task reads across pipelines.
cross join lateral (select * from etl.stale where task_code = u.task_code offset 0) as s
join meta.site_feeds as f
  on f.pipeline = s.pipeline and f.site_id = s.site_id and f.reader_pipeline = u.reader_pipeline;
comment on view meta.stale_inputs is
  'One row per site and stale task of another pipeline that it reads, directly or not.';
