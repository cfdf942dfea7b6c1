-- The tables and views that a view's definition names.
create or replace function meta.view_reads(p_view regclass)
returns setof regclass language sql stable set search_path = pg_catalog, pg_temp as $$
  select distinct d.refobjid::regclass
  from pg_rewrite as w
  join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_class'::regclass
  where w.ev_class = p_view and d.refobjid <> p_view
$$;
