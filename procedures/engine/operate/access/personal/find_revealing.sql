-- Brings up to date which views and procedures' tables may show a personal column under another name.
create or replace function meta.find_revealing()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_revealing text[] := array(select meta.revealing_targets());
begin
  -- Materialized, so that no other view is examined.
  v_revealing := v_revealing || array(
    with personal as materialized (
      select distinct relation from meta.personal_columns
    ), reader as materialized (
      select distinct c.oid::regclass as view_oid, c.relkind
      from personal
      join pg_depend as d on d.refclassid = 'pg_class'::regclass and d.refobjid = personal.relation
      join pg_rewrite as w on d.classid = w.tableoid and d.objid = w.oid and w.ev_class <> personal.relation
      join pg_class as c on c.oid = w.ev_class
      where c.relkind in ('v', 'm') and meta.holds_data(c.relnamespace)
        and c.oid::regclass::text not in (select table_name from meta.declared_rights)
    )
    select view_oid::text from reader where meta.view_reveals(view_oid)
    union
    -- Nothing tells which columns a function reads.
    select m.table_name
    from meta.made_from as m
    join personal on personal.relation::text = m.source
    join pg_class as c on c.oid = meta.find_table(m.table_name)
    where case when c.relkind = 'm' then exists (
      select from pg_rewrite as w
      join pg_depend as d on d.classid = w.tableoid and d.objid = w.oid and d.refclassid = 'pg_proc'::regclass
      cross join meta.relations_reached('pg_proc', d.refobjid) as source
      where w.ev_class = c.oid and source = personal.relation) end);

  delete from meta.etl_revealing where table_name <> all (v_revealing);
  insert into meta.etl_revealing select distinct unnest(v_revealing) on conflict do nothing;
end $$;
