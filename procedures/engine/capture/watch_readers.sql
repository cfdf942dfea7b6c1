-- When a parent row moves or goes, so do its children, for the tasks that read those by their time. For other tasks
-- they move only between sites. A model names the parents that it reads.
create or replace view meta.watch_readers as
with recursive family (table_name, source, shares_site) as (
  select table_name, table_name, true from meta.etl_watch
  union
  select f.table_name, child.table_name, f.shares_site and meta.takes_site_from_parent(child.table_name)
  from family as f join meta.etl_watch as child on child.parent = f.source
)
select f.table_name, r.source, r.task_code, r.pipeline, r.grain,
  not r.is_windowed and f.source <> f.table_name as follows_only_site
from family as f
join meta.readers as r on r.source = f.source
where r.is_windowed or f.source = f.table_name
  or f.shares_site and r.pipeline in (select name from meta.etl_pipeline where has_sites)
    and r.task_code not in (select task_code from meta.etl_model);
comment on view meta.watch_readers is
  'One row per watched table and task that its changes make stale. source is the table that the task names.';
