-- When a parent row moves or goes, so do its children, for the tasks that read those by their time.
create or replace view meta.watch_readers as
with recursive family (table_name, source) as (
  select table_name, table_name from meta.etl_watch
  union
  select f.table_name, child.table_name from family as f join meta.etl_watch as child on child.parent = f.source
)
select f.table_name, r.source, r.task_code, r.pipeline, r.grain
from family as f
join meta.readers as r on r.source = f.source and (r.is_windowed or f.source = f.table_name);
comment on view meta.watch_readers is
  'One row per watched table and task that its changes make stale. source is the table that the task names.';
