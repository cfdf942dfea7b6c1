create or replace view meta.declared_dependencies as
select t.task_code, written, coalesce(n.task_code, w.table_name, o.task_code) as source,
  coalesce(upper(written) = n.task_code, true) as is_exact,
  case when jsonb_typeof(t.reach -> written) = 'number' then (t.reach ->> written)::integer else 0 end as reach_days,
  case when jsonb_typeof(t.reach -> written) = 'string' then t.reach ->> written end as reach_function
from meta.etl_task_config as t
cross join unnest(t.depends_on) as written
left join (select name, task_code, pipeline from meta.task_names union all select layer, task_code, pipeline from meta.etl_task_config) as n
  on n.name = upper(written) and n.pipeline = t.pipeline and (n.task_code <> t.task_code or n.name = t.task_code)
left join meta.etl_watch as w on w.table_name = meta.qualified(written)
left join (select unnest(targets), task_code, pipeline from meta.etl_task_config) as o (table_name, task_code, pipeline)
  on o.table_name = meta.qualified(written) and o.pipeline = t.pipeline and n.task_code is null and w.table_name is null;
comment on view meta.declared_dependencies is
  'One row per task and what a name in its depends_on stands for (a task, its table, a group, a layer or a watched table); source is NULL for an unknown name.';
