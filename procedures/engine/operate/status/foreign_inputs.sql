create or replace view meta.foreign_inputs as
with recursive upstream (reader_pipeline, task_code) as (
  select t.pipeline, d.producer
  from meta.etl_dependency as d
  join meta.etl_task_config as t using (task_code)
  join meta.etl_task_config as o on o.task_code = d.producer
  where o.pipeline <> t.pipeline and t.enabled
  union
  select u.reader_pipeline, d.producer from upstream as u join meta.etl_dependency as d using (task_code)
)
select u.reader_pipeline, t.pipeline, task_code from upstream as u join meta.etl_task_config as t using (task_code);
comment on view meta.foreign_inputs is
  'One row per pipeline and task of another pipeline that it reads, directly or not.';
