-- Whether a task's procedure does nothing but load its mapping, as the generated one does. An override may do more.
create or replace function meta.is_plain_mapping(p_task meta.etl_task_config)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select exists (
    select from pg_proc
    where oid = to_regprocedure(p_task.procedure || '(bigint,text[])')
      and prosrc ~ '^\s*begin\s*(--[^\n]*\s*)*call etl\.load_mapping\([^;]*;\s*end\s*$')
$$;
