-- The views, materialised or not, that may show a personal column under another name.
create or replace function meta.revealing_views()
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  -- Each step is materialized, so that no other view or function is examined.
  return query
  with personal as materialized (
    select distinct relation from meta.personal_columns
  ), reader as materialized (
    select distinct c.oid::regclass as view_oid
    from personal
    join pg_depend as d on d.refclassid = 'pg_class'::regclass and d.refobjid = personal.relation
    join pg_rewrite as w on d.classid = w.tableoid and d.objid = w.oid and w.ev_class <> personal.relation
    join pg_class as c on c.oid = w.ev_class
    where c.relkind in ('v', 'm') and meta.holds_data(c.relnamespace)
      and c.oid::regclass::text not in (select table_name from meta.declared_rights)
  ), stored_call as materialized (
    select distinct c.oid::regclass as view_oid, d.refobjid as function_oid
    from pg_class as c
    join pg_rewrite as w on w.ev_class = c.oid
    join pg_depend as d on d.classid = w.tableoid and d.objid = w.oid and d.refclassid = 'pg_proc'::regclass
    where c.relkind = 'm' and c.oid::regclass::text in (
      select table_name from meta.made_from where source in (select relation::text from personal))
  )
  select view_oid::text from reader where meta.view_reveals(view_oid)
  union
  -- Nothing tells which columns a function reads.
  select view_oid::text from stored_call, meta.relations_reached('pg_proc', function_oid) as source
  where source in (table personal);
end $$;
