-- The checksum of a task's procedure as it is now, hot fixes included. etl.versions has its source.
create or replace function meta.procedure_version(p_procedure text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_name text[] := parse_ident(p_procedure);
begin
  return (
    select string_agg(meta.checksum(meta.definition(p.oid::regprocedure::text)), '+' order by p.oid::regprocedure::text)
    from pg_proc as p
    where p.proname = v_name[2]::name and p.pronamespace = to_regnamespace(quote_ident(v_name[1])) and p.prokind = 'p');
end $$;
