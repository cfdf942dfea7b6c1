create or replace view meta.written_tables as
with target as (
  select task_code, unnest(targets) as table_name from meta.etl_task_config
)
select task_code, table_name from target
union
-- Another task's table does not count: tasks that prune it write to it too.
select task_code, table_name from meta.etl_lineage
where access = 'write' and table_name not in (select table_name from target);
comment on view meta.written_tables is 'One row per task and table that it declares, or was seen to write unclaimed.';
