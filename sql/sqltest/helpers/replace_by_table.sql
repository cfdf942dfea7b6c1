-- Moves a materialised view or a foreign table aside, and gives its name and its readers to an empty table.
create function test.replace_by_table(p_relation regclass)
returns regclass language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_name text := p_relation;
  -- Views, and functions with a body in standard SQL, would follow the renaming.
  v_readers text[] := array(
    select distinct meta.definition(coalesce(w.ev_class::regclass::text, d.objid::regprocedure::text))
    from pg_depend as d
    left join pg_rewrite as w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
    where d.refclassid = 'pg_class'::regclass and d.refobjid = p_relation
      and d.classid in ('pg_rewrite'::regclass, 'pg_proc'::regclass));
  v_definition text;
begin
  execute format('alter table %s rename to strata_replaced_%s', v_name, p_relation::oid);
  execute format('create table %s (like %s)', v_name, p_relation);
  foreach v_definition in array array_remove(v_readers, null) loop
    execute v_definition;
  end loop;
  return v_name::regclass;
end $$;
