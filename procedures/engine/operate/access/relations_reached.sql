-- The tables and views that a view or a function reaches, through functions too.
create or replace function meta.relations_reached(p_class regclass, p_object oid)
returns setof regclass language plpgsql stable set search_path = pg_catalog, pg_temp rows 5 as $$
begin
  return query
  select object::regclass from meta.objects_reached(p_class, array[p_object]) where class = 'pg_class'::regclass;
end $$;
