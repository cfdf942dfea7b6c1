create or replace view meta.stale_inputs as
with recursive upstream (reader_pipeline, task_code) as (
  select t.pipeline, d.producer
  from meta.etl_dependency as d
  join meta.etl_task_config as t using (task_code)
  join meta.etl_task_config as o on o.task_code = d.producer
  where o.pipeline <> t.pipeline and t.enabled
  union
  select u.reader_pipeline, d.producer from upstream as u join meta.etl_dependency as d using (task_code)
), stale as materialized (
  -- etl.stale is worked out once, and not at all where no task reads across pipelines. Once for each task, its
  -- estimates would have etl.status compiled, which takes seconds.
  select distinct pipeline, site_id, task_code from etl.stale where exists (select from upstream)
)
select distinct f.reader_pipeline as pipeline, f.reader_site_id as site_id,
  s.pipeline as stale_pipeline, s.task_code
from stale as s
join meta.site_feeds as f on f.pipeline = s.pipeline and f.site_id = s.site_id
where (f.reader_pipeline, s.task_code) in (select reader_pipeline, task_code from upstream);
comment on view meta.stale_inputs is
  'One row per site and stale task of another pipeline that it reads, directly or not.';
