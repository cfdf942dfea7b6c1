-- Whether a task's runs have read its own target, as one with a running balance does.
create or replace function meta.reads_own_rows(p_task meta.etl_task_config)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select exists (
    select from meta.etl_lineage where task_code = p_task.task_code and access = 'read' and table_name = any (p_task.targets))
$$;
