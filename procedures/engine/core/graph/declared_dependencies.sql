create or replace view meta.declared_dependencies as
select t.task_code, name, r.table_name, r.producer, r.source, r.is_group,
  case when jsonb_typeof(t.reach -> name) = 'number' then (t.reach ->> name)::integer else 0 end as reach_days,
  case when jsonb_typeof(t.reach -> name) = 'string' then t.reach ->> name end as reach_function
from meta.etl_task_config as t
cross join unnest(t.depends_on) as name
left join meta.resolve_dependency(t, name) as r on true
-- These read their source at every request, so it need not report its changes.
where r.source is not null or t.kind not in ('copy', 'history');
comment on view meta.declared_dependencies is
  'One row per task, name in its depends_on and table that this stands for. With no source, the name cannot be used.';
