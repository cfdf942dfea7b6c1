create or replace view etl.catalog as
select format('%s.%I', c.relnamespace::regnamespace, c.relname) as table_name,
  case c.relkind when 'v' then 'view' when 'm' then 'materialized view' when 'f' then 'foreign table' else 'table' end as kind,
  task.layer, task.pipeline, task.task_code, obj_description(c.oid, 'pg_class') as comment,
  size.estimated_rows, size.bytes,
  (select max(k.updated_at) from meta.etl_cursor as k where k.task_code = task.task_code) as refreshed_at,
  task.task_code in (select s.task_code from etl.stale as s) as is_stale,
  (select jsonb_agg(jsonb_build_object(
      'name', a.attname, 'type', format_type(a.atttypid, a.atttypmod), 'comment', col_description(c.oid, a.attnum)) order by a.attnum)
   from pg_catalog.pg_attribute as a where a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped) as columns
from pg_catalog.pg_class as c
left join (select distinct on (table_oid) * from meta.task_targets order by table_oid, task_code) as task on task.table_oid = c.oid
cross join lateral (
  select sum(case when p.reltuples < 0 then pg_stat_get_live_tuples(p.oid) else p.reltuples::bigint end)::bigint, sum(pg_total_relation_size(p.oid))::bigint
  from pg_catalog.pg_class as p
  where p.relkind in ('r', 'm') and p.oid = any (c.oid || array(select relid::oid from pg_partition_tree(c.oid)))
) as size (estimated_rows, bytes)
where c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition and meta.holds_data(c.relnamespace);
comment on view etl.catalog is 'One row per table or view of the warehouse: its task, comment, columns, size and freshness.';
