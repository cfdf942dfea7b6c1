create or replace view etl.console_lineage as
with recursive edges as materialized (
  select * from etl.table_lineage
), made as materialized (
  select distinct on (table_name) table_name, t.pipeline, t.layer
  from meta.written_tables join meta.etl_task_config as t using (task_code)
  where to_regclass(table_name) is not null
    -- What a task writes on the side, and makes from nothing, is no result of it.
    and (table_name = any (t.targets) or table_name in (select table_name from edges))
  order by table_name, task_code
), above (table_name, pipeline, layer) as (
  select * from made
  union
  select e.table_name, a.pipeline, a.layer from above as a join edges as e on e.source = a.table_name
  where e.table_name not in (select table_name from made)
), below (table_name, pipeline, layer) as (
  select * from above
  union
  select e.source, b.pipeline, b.layer from below as b join edges as e using (table_name)
  where e.source not in (select table_name from above)
), nodes as (
  select table_name from made union select table_name from edges union select source from edges
)
select distinct on (table_name) table_name, b.pipeline, l.layer, l.position,
  table_name not in (select table_name from above) as is_input,
  (select relkind in ('v', 'm') from pg_catalog.pg_class where oid = to_regclass(table_name))
    and table_name not in (select table_name from made) as is_view,
  coalesce(s.sources, '{}') as sources, r.first_reader
from nodes
left join below as b using (table_name)
left join meta.layers as l on l.layer = case
  when table_name not in (select table_name from made)
    and upper(split_part(table_name, '.', 1)) in (select layer from meta.layers)
  then upper(split_part(table_name, '.', 1)) else b.layer end
left join (select table_name, array_agg(source order by source) from edges group by 1) as s (table_name, sources)
  using (table_name)
left join (select source, min(table_name) from edges group by 1) as r (table_name, first_reader) using (table_name)
order by table_name,
  case when table_name in (select table_name from above) then -l.position else l.position end, b.pipeline;
comment on view etl.console_lineage is
  'One row per table or view of the graph, with those that it is made from. Unless its schema is a layer, a view has '
  'that of its highest source, and an input, which comes from no task, that of its lowest reader.';
