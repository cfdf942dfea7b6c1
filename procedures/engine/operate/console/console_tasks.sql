create or replace view meta.console_tasks as
select t.task_code, t.pipeline, t.layer, t.enabled, t.targets, t.depends_on, m.query,
  case
    when m.task_code is not null then 'model'
    when t.task_code in (select task_code from meta.etl_mapping) then 'mapping'
    when t.procedure = 'etl.no_transform' then 'checks'
    else t.kind
  end as kind,
  coalesce(t.description,
    obj_description(to_regprocedure(meta.routine_of_task(t.task_code)), 'pg_proc'),
    obj_description(to_regclass(t.targets[1]), 'pg_class')) as description
from meta.etl_task_config as t
left join meta.etl_model as m using (task_code);
comment on view meta.console_tasks is 'One row per task, with its kind as a user declares it.';
