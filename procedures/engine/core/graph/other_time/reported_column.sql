-- The column by which a dependency says on which days its table changed. NULL if it names no days.
create or replace function meta.reported_column(p_dependency meta.etl_dependency)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select case
    when p_dependency.source = p_dependency.table_name
      then (select time_column from meta.etl_table where table_name = p_dependency.table_name)
    when (select kind from meta.etl_task_config where task_code = p_dependency.source) <> 'history'
      then (meta.describe_table(meta.find_table(p_dependency.table_name))).time_column end
$$;
