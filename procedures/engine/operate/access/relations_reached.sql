-- The tables and views that a view or a function reaches, through functions too.
create or replace function meta.relations_reached(p_class regclass, p_object oid)
returns setof regclass language plpgsql stable set search_path = pg_catalog, pg_temp rows 5 as $$
begin
  return query
  with recursive reached (class, object) as (
    select p_class, p_object where p_class in ('pg_class'::regclass, 'pg_proc'::regclass)
    union
    select n.class, n.object from reached as r, meta.named_objects(r.class, r.object) as n
  )
  select object::regclass from reached where class = 'pg_class'::regclass;
end $$;
