-- Drops what Strata itself has put on a model's columns, and will put there again: the policy that limits readers to
-- their sites, and in a deploy the views and routines of its files.
create or replace function meta.make_way_for_columns(p_table regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp set client_min_messages = warning as $$
declare
  v_routine text;
begin
  execute format('drop policy if exists strata_own_sites on %s', p_table);
  for v_routine in
    select distinct r.routine
    from pg_depend as d
    left join pg_rewrite as w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
    join meta.etl_routine as r on r.routine = case d.classid
      when 'pg_proc'::regclass then d.objid::regprocedure::text else w.ev_class::regclass::text end
    where meta.is_deploying() and d.refclassid = 'pg_class'::regclass and d.refobjid = p_table
  loop
    begin
      perform meta.drop_routine(v_routine);
    exception when dependent_objects_still_exist then
      null; -- It may not be in the way. If it is, PostgreSQL says so.
    end;
  end loop;
end $$;
