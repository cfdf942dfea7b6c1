-- The tasks whose errors could quote what is restricted or personal.
create or replace function meta.tasks_with_secrets()
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select distinct task_code
    from (
      select task_code, table_name from meta.written_tables
      union select task_code, table_name from meta.etl_dependency
      union select task_code, table_name from meta.etl_lineage
      -- A run that fails leaves no lineage.
      union select task_code, unnest(tables) from meta.etl_task_code join meta.etl_code using (name)) as used
    where table_name in (
      select table_name from meta.restricted_tables() union select relation::text from meta.personal_columns));
end $$;
