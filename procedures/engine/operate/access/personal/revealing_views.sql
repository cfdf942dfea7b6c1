-- The views, materialised or not, that may show a withheld column under another name.
create or replace function meta.revealing_views(p_withheld meta.withheld_columns[])
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  -- Each step is materialized, so that no other view or function is examined.
  return query
  with reader as materialized (
    select distinct c.oid::regclass as view_oid
    from (select distinct relation from unnest(p_withheld)) as source
    join pg_depend as d on d.refclassid = 'pg_class'::regclass and d.refobjid = source.relation
    join pg_rewrite as w on d.classid = w.tableoid and d.objid = w.oid and w.ev_class <> source.relation
    join pg_class as c on c.oid = w.ev_class
    where c.relkind in ('v', 'm') and meta.holds_data(c.relnamespace)
      and c.oid::regclass::text not in (select table_name from meta.declared_rights)
  ), stored as materialized (
    select table_name, array_agg(w.relation) as sources
    from meta.made_from join unnest(p_withheld) as w on w.relation::text = source
    where table_name in (select oid::regclass::text from pg_class where relkind = 'm')
    group by table_name
  )
  select view_oid::text from reader where meta.view_reveals(view_oid, p_withheld)
  union
  -- A materialised view stores what its functions give it, and those of the views under it.
  select table_name collate "default" from stored
  where meta.code_reveals(meta.code_behind(meta.functions_under(table_name::regclass)), sources,
    table_name::regclass, p_withheld);
end $$;
