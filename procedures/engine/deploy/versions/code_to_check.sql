-- The routines of enabled tasks that have changed, or whose tables have, since they were last accepted. They now count
-- as accepted: if one does not fit, the caller rolls back. sql/deploy/misfits.go describes the result.
-- Without p_has_migrations, it looks only at the tables of routines that this transaction has installed.
create or replace function meta.code_to_check(p_has_migrations boolean)
returns setof jsonb language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
  v_code meta.etl_code;
  v_stamp text;
begin
  for v_code in
    select * from meta.etl_code as c
    where (p_has_migrations or fitted_to is null or xmin = pg_current_xact_id()::xid)
      and name in (select name from meta.etl_task_code join meta.transforms using (task_code) where enabled)
    order by name
  loop
    v_stamp := meta.fit_stamp(v_code);
    continue when v_stamp = v_code.fitted_to;
    update meta.etl_code set fitted_to = v_stamp where name = v_code.name;

    return query
    select meta.describe_routine(d.routine::regprocedure, v_code.name)
    from meta.definitions_of(v_code.name) as d left join meta.etl_routine as r using (routine)
    where d.routine like '%)' and r.source is distinct from 'model'
      -- New shipped code fits the tables that it came with.
      and (v_code.fitted_to is not null or r.source is null or r.source like '%/');
  end loop;
end $$;
