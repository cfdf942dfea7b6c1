create or replace function meta.tasks_using(p_names text[])
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select distinct task_code from meta.etl_task_code join meta.transforms using (task_code)
    where name = any (p_names) order by 1)
$$;
