create or replace function etl.downstream(task_code text)
returns setof text language sql stable set search_path = pg_catalog, pg_temp as $$
  select reached.task_code
  from meta.task(downstream.task_code) as origin, meta.tasks_from(array[origin.task_code]) as reached
  where reached.task_code <> origin.task_code
$$;
comment on function etl.downstream is 'The tasks that read a task''s results, directly or through others.';
