-- The signature under which etl.versions lists a task's procedure.
create or replace function meta.routine_of_task(p_task_code text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select min(r.routine)
  from meta.etl_task_config as t
  join meta.etl_routine as r on split_part(r.routine, '(', 1) = t.procedure
  where t.task_code = p_task_code
$$;
