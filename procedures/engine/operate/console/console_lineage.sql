create or replace view etl.console_lineage as
with observed as materialized (
  select task_code, table_name, access from etl.lineage
), nodes as (
  select distinct on (table_name) table_name, t.pipeline, t.layer, t.task_code
  from (
    select task_code, table_name from observed where access = 'write'
    union
    select task_code, table_oid::text from meta.task_targets
    where table_oid is not null and task_code in (select task_code from meta.etl_cursor)
  ) as written
  join meta.etl_task_config as t using (task_code)
  order by table_name, t.task_code
), edges as (
  select n.table_name, n.pipeline, n.layer, o.table_name as source
  from nodes as n join observed as o on o.task_code = n.task_code and o.access = 'read'
  where not exists (select from nodes as own where own.task_code = n.task_code and own.table_name = o.table_name)
    and (o.table_name in (select table_name from nodes)
      or not exists (select from pg_catalog.pg_class as c where c.oid = to_regclass(o.table_name) and c.relkind = 'v'))
), graph as (
  select table_name, pipeline, layer, false as is_input from nodes
  union all
  select source, min(pipeline), min(layer), true from edges
  where source not in (select table_name from nodes) group by source
)
select table_name, pipeline, layer, position, is_input,
  array(select e.source from edges as e where e.table_name = g.table_name order by 1) as sources,
  (select min(e.table_name) from edges as e where e.source = g.table_name) as first_reader
from graph as g
left join meta.layers using (layer);
comment on view etl.console_lineage is
  'One row per table that a task has written or read, with the tables that it was made from. An input, which no task '
  'has written, has the layer of a reader.';
