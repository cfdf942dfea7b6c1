-- The warehouse's own functions that a view calls, materialised or not, or that the plain views under it call.
create or replace function meta.functions_under(p_view regclass)
returns oid[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    with recursive under (class, object) as (
      select 'pg_class'::regclass::oid, p_view::oid
      union
      select d.refclassid, d.refobjid
      from under as u
      join pg_rewrite as w on u.class = 'pg_class'::regclass and w.ev_class = u.object
      join pg_depend as d on d.classid = w.tableoid and d.objid = w.oid
      where u.object = p_view or meta.is_plain_view(u.object)
    )
    select p.oid from under as u
    left join pg_operator as o on u.class = o.tableoid and o.oid = u.object
    join pg_proc as p on p.oid = case when u.class = 'pg_proc'::regclass then u.object else o.oprcode::oid end
    where meta.holds_data(p.pronamespace));
end $$;
