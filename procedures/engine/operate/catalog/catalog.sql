create or replace view etl.catalog as
with storage as materialized (select * from meta.ods_storage)
select format('%s.%I', c.relnamespace::regnamespace, c.relname) as table_name,
  case c.relkind
    when 'v' then 'view' when 'm' then 'materialized view' when 'f' then 'foreign table' else 'table'
  end as kind,
  task.layer, task.pipeline, task.task_code,
  -- The functions that look comments up take several times as long.
  (select d.description from pg_catalog.pg_description as d
   where d.objoid = c.oid and d.classoid = 'pg_class'::regclass and d.objsubid = 0) as comment,
  size.estimated_rows, size.bytes, latest.refreshed_at,
  task.task_code in (select s.task_code from meta.stale_tasks() as s) as is_stale,
  (select jsonb_agg(jsonb_build_object(
      'name', a.attname,
      'type', format_type(a.atttypid, a.atttypmod),
      'comment', d.description) order by a.attnum)
   from pg_catalog.pg_attribute as a
   left join pg_catalog.pg_description as d
     on d.objoid = c.oid and d.classoid = 'pg_class'::regclass and d.objsubid = a.attnum
   where a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped) as columns,
  coalesce(declared.key_columns, guessed.key_columns) as key_columns,
  coalesce(declared.time_column, declared.replaced_by, guessed.time_column) as time_column
from pg_catalog.pg_class as c
left join (select distinct on (table_oid) * from meta.task_targets order by table_oid, task_code) as task
  on task.table_oid = c.oid
left join (select task_code, max(updated_at) as refreshed_at from meta.etl_cursor group by task_code) as latest
  on latest.task_code = task.task_code
-- As meta.describe_table has it. Calling that for each table would add half to the view's time.
left join meta.etl_table as declared on declared.table_name = format('%s.%I', c.relnamespace::regnamespace, c.relname)
cross join meta.guessed_columns(c.oid) as guessed
cross join lateral (
  select
    -- A table that was never analyzed has no estimate, only the running count.
    sum(case when p.reltuples < 0 then pg_stat_get_live_tuples(p.oid) else p.reltuples::bigint end)
      filter (where p.oid not in (select table_oid from storage where not has_rows))::bigint,
    sum(pg_total_relation_size(p.oid))::bigint
  from pg_catalog.pg_class as p
  -- As a join, the partitions would be guessed at a thousand for each table, and the view be compiled.
  where p.relkind in ('r', 'm') and p.oid = any (case c.relkind
    when 'p' then array(select relid::oid from pg_partition_tree(c.oid))
    when 'v' then array(select table_oid::oid from storage where view_oid = c.oid)
    else array[c.oid] end)
) as size (estimated_rows, bytes)
where c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition and meta.holds_data(c.relnamespace)
  and c.oid not in (select table_oid from storage);
comment on view etl.catalog is
  'One row per table or view of the warehouse: its task, comment, columns, size and freshness.';
