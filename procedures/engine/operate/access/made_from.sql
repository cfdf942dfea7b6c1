-- The tables and views from which one is directly made: by its definition, by what its task declares,
-- and by what that task's runs were seen to read.
create or replace function meta.made_from(p_table regclass)
returns setof regclass language sql stable set search_path = pg_catalog, pg_temp as $$
  with declared_writer as (
    select task_code from meta.etl_task_config where p_table::text = any (targets)
  ), writer as (
    select task_code from declared_writer
    union
    select task_code from meta.etl_lineage
    where table_name = p_table::text and access = 'write' and not exists (select from declared_writer)
  )
  select meta.view_reads(p_table)
  union
  select meta.find_table(source) from meta.etl_copy where table_oid = p_table
  union
  select to_regclass(d.table_name) from writer join meta.etl_dependency as d using (task_code)
  where task_code not in (select task_code from meta.etl_model)
  union
  -- A model's sources are known before the graph is linked, and include those that cannot be captured.
  -- A name that ends in a bracket is a function's.
  select meta.find_table(source) from meta.etl_model_source where model = p_table::text and source not like '%)'
  union
  select to_regclass(l.table_name)
  from writer
  join meta.etl_lineage as l using (task_code)
  left join meta.etl_task_config as t using (task_code)
  where l.access = 'read' and l.table_name <> all (coalesce(t.targets, '{}'))
$$;
