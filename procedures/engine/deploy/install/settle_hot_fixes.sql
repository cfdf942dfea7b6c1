-- Puts hot fixes back after the files have run. One whose file changed too is overwritten only on request.
create or replace function meta.settle_hot_fixes(p_installed jsonb, p_overwrite boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp set check_function_bodies = off as $$
declare
  v_fix record;
begin
  for v_fix in
    select distinct on (r.routine) r.routine, r.name, r.path, r.checksum, r.hot_fix, v.definition,
      p_installed ->> r.routine as installed
    from meta.etl_routine as r
    join meta.etl_routine_version as v on v.routine = r.routine and v.checksum = r.hot_fix
    order by r.routine
  loop
    if v_fix.installed = v_fix.hot_fix and v_fix.path is not null then
      update meta.etl_routine set hot_fix = null where routine = v_fix.routine;
    elsif p_overwrite then
      update meta.etl_routine set hot_fix = null where routine = v_fix.routine;
      raise info using errcode = 'ST003', message = format(
        'the hot fix to %s is overwritten; etl.versions keeps it as %s', v_fix.routine, v_fix.hot_fix);
    elsif v_fix.installed = v_fix.checksum then
      execute v_fix.definition;
    else
      raise exception '% has drifted: it was changed by hand in the database, and this deploy would % it',
          v_fix.routine, case when v_fix.installed is null then 'drop' else 'replace' end
        using hint = format(
          'Read the hot fix in etl.versions and copy it into %s, or discard it with --overwrite-drift.',
          coalesce(v_fix.path, 'a file'));
    end if;
  end loop;
end $$;
