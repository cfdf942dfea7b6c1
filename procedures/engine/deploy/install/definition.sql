-- The statement that would recreate a routine, named with its arguments, or a view. NULL if there is none.
-- The settings make its text the same for every connection.
create or replace function meta.definition(p_routine text)
returns text language plpgsql stable
set search_path = pg_catalog, pg_temp set timezone = 'UTC' set datestyle = 'ISO, YMD'
set intervalstyle = 'postgres' set quote_all_identifiers = off as $$
begin
  if p_routine like '%)' then
    return pg_get_functiondef(to_regprocedure(p_routine));
  end if;
  return (
    select format(E'create or replace view %s%s as\n%s',
      p_routine,
      -- The options of the engine's views are meta.shield_work's, and no hot fix.
      case when p_routine !~ '^(etl|meta)\.' then ' with (' || array_to_string(reloptions, ', ') || ')' end,
      pg_get_viewdef(oid))
    from pg_class where oid = to_regclass(p_routine) and relkind = 'v');
exception when undefined_object then
  return null; -- An argument's type is gone, and the routine with it.
end $$;
