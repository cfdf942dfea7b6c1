-- What decides in which window a task's row lies: its grain, and the time columns of its targets and watched tables.
create or replace function meta.window_layout(p_task meta.etl_task_config)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  v_tables text[] := p_task.targets || array(
    select table_name from meta.etl_dependency where task_code = p_task.task_code and source = table_name);
begin
  return jsonb_build_object('grain', p_task.grain) || (
    select coalesce(jsonb_object_agg(table_name, time_column), '{}') from meta.etl_table
    where p_task.is_windowed and table_name = any (v_tables) and time_column is not null);
end $$;
