-- The views that could be shared, but have a security definer function read for them, past every right and site.
-- Any other function reads with the reader's own rights.
create or replace function meta.views_past_rights()
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return query
  with shared as materialized (
    select oid::regclass as view_oid from pg_class
    where relkind = 'v' and reloptions is not null and meta.holds_data(relnamespace)
      and oid::regclass::text not in (select table_name from meta.declared_rights)
  ), definer as materialized (
    select view_oid, p.oid
    from shared, meta.objects_reached('pg_proc', meta.functions_under(view_oid)) as r
    join pg_proc as p on r.class = p.tableoid and p.oid = r.object
    where p.prosecdef
  )
  select distinct view_oid::text from definer
  where exists (select from meta.relations_reached('pg_proc', oid))
    or meta.is_opaque(meta.code_of(meta.code_behind(array[oid])));
end $$;
