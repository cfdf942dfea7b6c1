-- Makes security barriers of the views of work once an enqueuer is held to some sites, or a condition of its own could
-- see the other sites' rows before they are left out. A barrier slows everyone's joins, so there is none until then.
create or replace function meta.shield_work()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_view regclass;
begin
  if not exists (select from meta.etl_role_right where 'enqueuer' = any (rights))
    or not exists (select from meta.etl_role_site where sites <> '{(,)}')
  then
    return;
  end if;
  for v_view in
    select distinct c.oid
    from pg_depend as d
    join pg_rewrite as w on d.classid = w.tableoid and d.objid = w.oid
    join pg_class as c on c.oid = w.ev_class
    where d.refclassid = 'pg_proc'::regclass and d.refobjid = 'meta.work_sites'::regproc and c.reloptions is null
  loop
    execute format('alter view %s set (security_barrier)', v_view);
  end loop;
end $$;
