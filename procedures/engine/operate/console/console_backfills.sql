create or replace view etl.console_backfills as
select s.pipeline, s.site_id, 'flows' as kind, f.name, f.name as flow, null::text[] as tasks
from etl.sites as s
join meta.etl_flow as f on exists (
  select from meta.etl_task_config as t
  where t.pipeline = s.pipeline and t.enabled and t.kind <> 'import' and t.layer = any (f.layers))
union all
select s.pipeline, s.site_id, 'tasks', t.task_code, null, meta.with_readers(t.task_code)
from etl.sites as s
join meta.etl_task_config as t using (pipeline)
where t.enabled and t.kind <> 'import';
comment on view etl.console_backfills is
  'One row per site and what can be backfilled there: a flow, or a task with all that read it.';
