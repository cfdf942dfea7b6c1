create or replace function meta.forget_unused_code()
returns void language sql set search_path = pg_catalog, pg_temp as $$
  delete from meta.etl_code where name not in (select name from meta.etl_task_code)
$$;
