create or replace view etl.table_lineage as
with named as materialized (
  select * from meta.named_tables()
), views as materialized (
  -- A regclass would lose its schema where that is on the reader's search path.
  select oid, (pg_catalog.pg_identify_object(tableoid, oid, 0)).identity as table_name from pg_catalog.pg_class
  where relkind in ('v', 'm') and meta.holds_data(relnamespace)
), makers as materialized (
  select * from meta.written_tables
), observed as materialized (
  select task_code, table_name, access from etl.lineage
), task_reads as (
  select task_code, table_name as source from observed where access = 'read'
  union
  -- Until a run has shown what it reads, its declaration stands in.
  select task_code, table_name from meta.etl_dependency
  where task_code not in (select task_code from observed where access = 'write')
), edges (table_name, source) as (
  select m.table_name, r.source
  from makers as m join task_reads as r using (task_code)
  where m.table_name not in (select table_name from views) and case
    when (task_code, m.table_name, r.source) in (
      select task_code, table_name, named from named where task_code is not null and table_name is not null) then true
    when (task_code, r.source) in (select task_code, table_name from makers) then false
    when (task_code, m.table_name) not in (
      select task_code, table_name from named where task_code is not null and table_name is not null) then true
    -- What the code does not name at all, as with dynamic SQL, may serve any table that the task declares. One that it
    -- writes on the side, such as a log, has only what its own statements name.
    else (task_code, r.source) not in (select task_code, named from named where table_name is null)
      and (task_code, m.table_name) in (select task_code, unnest(targets) from meta.etl_task_config)
  end
  union
  select v.table_name, (pg_catalog.pg_identify_object(d.refclassid, d.refobjid, 0)).identity
  from views as v
  join pg_catalog.pg_rewrite as w on w.ev_class = v.oid
  join pg_catalog.pg_depend as d
    on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_class'::regclass
  union
  select table_name, named from named join views using (table_name)
  union
  select model, source from meta.etl_model_source where source not like '%)'
  union
  select table_name, source from etl.copies
  union
  select 'ods.' || entity, 'ods.' || parent_entity from meta.etl_endpoint
)
select table_name, source from edges
where source <> table_name
  and source not in (select table_oid::text from meta.ods_storage)
  and (select relkind in ('r', 'p', 'v', 'm', 'f') and (meta.holds_data(relnamespace) or starts_with(relname, 'cfg_'))
       from pg_catalog.pg_class where oid = to_regclass(source));
comment on view etl.table_lineage is 'One row per table or view, and table or view from which it is directly made.';
