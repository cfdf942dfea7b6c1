-- A task, and the enabled tasks of its pipeline that read its results, directly or through others.
create or replace function meta.with_readers(p_task_code text)
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select task_code from meta.tasks_from(array[p_task_code]) join meta.etl_task_config as t using (task_code)
    where t.pipeline = (meta.task(p_task_code)).pipeline and (t.enabled or task_code = p_task_code))
$$;
