-- Some views or routines, and the tables, views and routines that they reach. The engine's routines are left out.
create or replace function meta.objects_reached(p_class regclass, p_objects oid[])
returns table (class regclass, object oid) language plpgsql stable set search_path = pg_catalog, pg_temp rows 5
set jit = off -- The estimates for a recursive query would have it compiled.
as $$
#variable_conflict use_column
begin
  return query
  with recursive reached (class, object) as (
    select p_class, unnest(p_objects) where p_class in ('pg_class'::regclass, 'pg_proc'::regclass)
    union
    select n.class, n.object from reached as r, meta.named_objects(r.class, r.object) as n
    where n.class <> 'pg_proc'::regclass or (select meta.holds_data(pronamespace) from pg_proc where oid = n.object)
  )
  table reached;
end $$;
