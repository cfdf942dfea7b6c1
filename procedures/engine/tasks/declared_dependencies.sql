create or replace view meta.declared_dependencies as
select t.task_code, declared, coalesce(n.task_code, w.table_name) as source, declared in (n.task_code, w.table_name) as is_exact,
  case when jsonb_typeof(t.reach -> declared) = 'number' then (t.reach ->> declared)::integer else 0 end as reach_days,
  case when jsonb_typeof(t.reach -> declared) = 'string' then t.reach ->> declared end as reach_function
from meta.etl_task_config as t
cross join unnest(t.depends_on) as declared
left join (select name, task_code, pipeline from meta.task_names union all select layer, task_code, pipeline from meta.etl_task_config) as n
  on n.name = upper(declared) and n.pipeline = t.pipeline and (n.task_code <> t.task_code or n.name = t.task_code)
left join meta.etl_watch as w on w.table_name = declared;
comment on view meta.declared_dependencies is 'One row per task and what a name in its depends_on stands for (a task, a group, a layer or a watched table); source is NULL for an unknown name.';
