-- The signature of a task's procedure, under which etl.versions lists it.
create or replace function meta.routine_of_task(p_task_code text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select min(p.oid::regprocedure::text)
  from meta.etl_task_config as t
  cross join parse_ident(t.procedure) as name
  join pg_proc as p on p.proname = name[2]::name and p.pronamespace = to_regnamespace(quote_ident(name[1]))
  where t.task_code = p_task_code and p.prokind = 'p'
$$;
