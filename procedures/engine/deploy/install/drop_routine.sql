-- Drops a deployed routine or view, after the deployed ones that depend on it, and saves their privileges.
-- It never cascades: if anything of a user's depends on one of them, PostgreSQL refuses and says what.
create or replace function meta.drop_routine(p_routine text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_is_view boolean := p_routine not like '%)';
  v_oid oid;
  v_dependent text;
begin
  if meta.definition(p_routine) is null then
    return;
  end if;
  v_oid := case when v_is_view then to_regclass(p_routine)::oid else to_regprocedure(p_routine)::oid end;
  if v_is_view and exists (select from pg_trigger where tgrelid = v_oid) then
    raise exception 'cannot drop view % because it has triggers', p_routine
      using errcode = 'dependent_objects_still_exist';
  end if;

  for v_dependent in
    select distinct r.routine
    from pg_depend as d
    left join pg_rewrite as w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
    join meta.etl_routine as r on r.routine = case d.classid
      when 'pg_proc'::regclass then d.objid::regprocedure::text
      else w.ev_class::regclass::text end
    where r.routine <> p_routine and (d.refclassid, d.refobjid) in (
      (case when v_is_view then 'pg_class' else 'pg_proc' end::regclass, v_oid),
      ('pg_type'::regclass, (select reltype from pg_class where oid = v_oid and v_is_view)))
  loop
    perform meta.drop_routine(v_dependent);
  end loop;

  update meta.etl_routine set saved_grants = meta.grants_on(routine) where routine = p_routine;
  execute format('drop %s %s', case when v_is_view then 'view' else 'routine' end, p_routine);
end $$;
