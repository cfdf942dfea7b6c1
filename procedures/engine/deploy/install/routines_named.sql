-- The functions, procedures and views of a name, in any schema. place moves whenever one is replaced.
create or replace function meta.routines_named(p_name text)
returns table (routine text, place text) language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return query
  select oid::regprocedure::text, format('f%s%s', xmin, ctid) from pg_proc where proname = p_name::name
  union all
  select c.oid::regclass::text, format('v%s%s', r.xmin, r.ctid)
  from pg_class as c join pg_rewrite as r on r.ev_class = c.oid and r.rulename = '_RETURN'
  where c.relname = p_name::name and c.relkind = 'v';
end $$;
