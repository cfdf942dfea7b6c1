-- A run may outlive its task: one can be planned while the task is being dropped. meta.reap ends it.
create or replace function meta.task_exists(p_task_code text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (select from meta.etl_task_config where task_code = p_task_code);
end $$;
