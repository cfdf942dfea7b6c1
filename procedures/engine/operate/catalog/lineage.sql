create or replace view etl.lineage as
select l.task_code, l.table_name, l.access, t.pipeline, min(l.seen_at) as first_seen_at, min(l.run_id) as first_run_id
from meta.etl_lineage as l
join meta.etl_task_config as t using (task_code)
group by l.task_code, l.table_name, l.access, t.pipeline;
comment on view etl.lineage is
  'One row per task and table or view that its runs really read or wrote, since a deploy last changed its code.';
