-- The routines and the view of a name with its schema. The engine's are left out, since they restate nothing.
create or replace function meta.definitions_of(p_name text)
returns table (routine text, definition text) language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  v_parts name[] := parse_ident(p_name);
  v_schema oid := (select oid from pg_namespace where nspname = v_parts[1] and has_schema_privilege(oid, 'usage'));
begin
  return query
  select o.routine, meta.definition(o.routine)
  from (
    select oid::regprocedure::text from pg_proc
    where proname = v_parts[2] and pronamespace = v_schema and prokind in ('f', 'p')
    union all
    select oid::regclass::text from pg_class where relname = v_parts[2] and relnamespace = v_schema and relkind = 'v'
  ) as o (routine)
  where not exists (select from meta.etl_routine as r where r.routine = o.routine and r.source = 'engine');
end $$;
