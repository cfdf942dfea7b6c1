create or replace view meta.needed_tasks as
with recursive needed (task_code) as (
  select task_code from meta.etl_task_config where enabled and not optional
  union
  select t.task_code
  from needed
  join meta.etl_dependency as d using (task_code)
  join meta.etl_task_config as t on t.task_code = d.producer and t.enabled
)
select task_code from needed;
comment on view meta.needed_tasks is
  'One row per enabled task without which its site is not fresh: it is required, or a required one reads it.';
