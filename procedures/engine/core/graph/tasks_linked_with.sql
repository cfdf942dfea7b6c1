-- A task, and those whose part of the graph its declaration may bear on: they name it or one of its tables, did so
-- until now, or fill one of those tables too.
create or replace function meta.tasks_linked_with(p_task meta.etl_task_config)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_names text[] := p_task.aliases || array[p_task.task_code, p_task.task_group, p_task.layer];
  v_tables text[] := array(
    select unnest(array[table_oid, meta.shown_as(table_oid)])::text from meta.task_targets
    where task_code = p_task.task_code and table_oid is not null);
begin
  return array(
    select p_task.task_code
    union
    select task_code from meta.etl_task_config where upper(depends_on::text)::text[] && v_names
    union
    select task_code from meta.etl_dependency
    where p_task.task_code in (source, producer) or table_name = any (v_tables)
    union
    select task_code from etl.copies where array(select meta.tables_under(source)) && v_tables
    union
    select task_code from meta.etl_task_code where name = any (v_tables)
    union
    select unnest(producers) from meta.etl_table where table_name = any (v_tables));
end $$;
