-- The enabled checks of some tasks. One that names no time column has its table's, if its task has windows.
create or replace function meta.checks_of(p_tasks text[])
returns setof meta.etl_check language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  v_check meta.etl_check;
begin
  for v_check in
    select * from meta.etl_check where task_code = any (p_tasks) and enabled order by task_code, check_name
  loop
    if v_check.time_column is null and v_check.target is not null and (meta.task(v_check.task_code)).is_windowed then
      v_check.time_column := (meta.describe_table(to_regclass(v_check.target))).time_column;
    end if;
    return next v_check;
  end loop;
end $$;
