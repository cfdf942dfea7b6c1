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
  coalesce(declared.time_column, guessed.time_column) as time_column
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
      filter (where part.has_rows)::bigint,
    sum(pg_total_relation_size(p.oid))::bigint
  from (
    select c.oid, true
    union select relid, true from pg_partition_tree(c.oid)
    union select table_oid, has_rows from storage where view_oid = c.oid
  ) as part (oid, has_rows)
  join pg_catalog.pg_class as p using (oid)
  where p.relkind in ('r', 'm')
) as size (estimated_rows, bytes)
where c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition and meta.holds_data(c.relnamespace)
  and c.oid not in (select table_oid from storage);
comment on view etl.catalog is
  'One row per table or view of the warehouse: its task, comment, columns, size and freshness.';
