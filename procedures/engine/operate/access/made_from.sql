-- It goes by names, so that a table which has been dropped or renamed still restricts what was made from it.
create or replace view meta.made_from as
with task_input (task_code, source) as (
  select task_code, table_name from meta.etl_dependency where task_code not in (select task_code from meta.etl_model)
  union
  select task_code, meta.views_under(meta.qualified(name))::text from meta.etl_task_config, unnest(depends_on) as name
  where upper(name) not in (select task_code from meta.etl_task_config)
  union
  -- An import may take its tables apart on purpose, so that one holds what the other may not show.
  select l.task_code, l.table_name from meta.etl_lineage as l left join meta.etl_task_config as t using (task_code)
  where l.access = 'read' and not coalesce(t.kind <> 'transform' and l.table_name = any (t.targets), false)
), named (view_oid, relkind, class, object) as materialized (
  select distinct c.oid, c.relkind, d.refclassid, d.refobjid
  from pg_catalog.pg_class as c
  join pg_catalog.pg_rewrite as w on w.ev_class = c.oid
  join pg_catalog.pg_depend as d on d.classid = w.tableoid and d.objid = w.oid and d.refobjid <> c.oid
  where c.relkind in ('v', 'm') and c.oid >= 16384 -- those below are PostgreSQL's own
    and c.relnamespace not in (select oid from pg_catalog.pg_namespace where nspname in ('meta', 'etl'))
)
select table_name, source from meta.written_tables join task_input using (task_code)
union
-- The sources of a model or a copy are known before the graph is linked, and include those that cannot be captured.
select table_name, unnest(objects) from meta.etl_model
union
select table_name, source from meta.etl_copy
union
select table_name, source from meta.etl_trigger_link
union
select view_oid::regclass::text, coalesce(pg_partition_root(object), object::regclass)::text
from named where class = 'pg_catalog.pg_class'::regclass
union
-- A materialised view stores what its functions read. If a task refreshes it, the runs show that at less cost.
select view_oid::regclass::text, meta.relations_reached(class::regclass, object)::text from named
where relkind = 'm' and view_oid::regclass::text not in (select unnest(targets) from meta.etl_task_config)
union
-- A parent shows its children's rows, and a right that is declared for it covers them.
select link.table_name::text, link.source::text
from pg_catalog.pg_inherits,
  lateral (values (inhparent::regclass, inhrelid::regclass), (inhrelid, inhparent)) as link (table_name, source)
where link.source in (select to_regclass(object_name) from meta.etl_access_rule where object_name not like '%()')
  or link.source = inhrelid and (pg_partition_root(inhrelid) is null
    or link.source::text in (select table_name from meta.etl_personal_column where is_personal));
comment on view meta.made_from is
  'One row per table or view and one that it is directly made from: by its definition, by what its task declares, and '
  'by what that task''s runs were seen to read.';
