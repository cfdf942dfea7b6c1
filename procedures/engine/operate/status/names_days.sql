-- Whether a dependency can tell a task with windows which days exist.
create or replace function meta.names_days(p_dependency meta.etl_dependency)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_source meta.etl_task_config := (select t from meta.etl_task_config as t where task_code = p_dependency.source);
begin
  if v_source.task_code is null then
    return exists (
      select from meta.watch_chain(p_dependency.source) join meta.etl_table using (table_name)
      where time_column is not null and end_column is null);
  elsif v_source.is_windowed or v_source.kind in ('fetch', 'import') or meta.reported_column(p_dependency) is not null then
    return true;
  end if;
  -- A procedure without windows passes on the days of what it reads.
  return v_source.kind = 'transform' and not exists (select from meta.etl_model where task_code = v_source.task_code)
    and exists (select from meta.etl_dependency as d where task_code = v_source.task_code and meta.names_days(d));
end $$;
