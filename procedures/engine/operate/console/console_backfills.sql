-- A WITH at the top would have the tasks' readers worked out even for a query that does not ask for them.
create or replace view etl.console_backfills as
select s.pipeline, s.site_id, 'flows' as kind, f.name, f.name as flow, null::text[] as tasks, f.fetches
from etl.sites as s
join (
  -- Of flows that come to the same tasks, that of all layers is offered, or else the narrowest.
  select distinct on (pipeline, members) t.pipeline, f.name, array_agg(t.task_code order by t.task_code) as members,
    bool_or(t.kind in ('fetch', 'copy')) as fetches
  from meta.etl_flow as f
  join meta.etl_task_config as t on t.enabled and t.kind <> 'import' and t.layer = any (f.layers)
  group by t.pipeline, f.name
  order by pipeline, members, f.name <> 'api_full', cardinality(f.layers), f.name
) as f using (pipeline)
union all
select s.pipeline, s.site_id, 'tasks', t.task_code, null, meta.with_readers(t.task_code), t.kind in ('fetch', 'copy')
from etl.sites as s
join meta.etl_task_config as t using (pipeline)
where t.enabled and t.kind <> 'import';
comment on view etl.console_backfills is
  'One row per site and what can be backfilled there: a flow, or a task with all that read it.';
