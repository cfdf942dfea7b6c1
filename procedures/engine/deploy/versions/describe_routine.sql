-- What it takes to check a routine's statements. p_name is its name in meta.etl_code.
create or replace function meta.describe_routine(p_routine regprocedure, p_name text)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  c_path constant text := '\n SET search_path TO ([^\n]*)';
  v_company text := (
    select string_agg(d.definition, E'\n')
    from (
      select distinct other.name from meta.etl_task_code as own join meta.etl_task_code as other using (task_code)
      where own.name = p_name) as c, meta.definitions_of(c.name) as d);
begin
  return (
    select jsonb_build_object(
      'routine', p_routine::text, 'tasks', meta.tasks_using(array[p_name]), 'name', p.proname,
      'language', (select lanname from pg_language where oid = p.prolang), 'body', p.prosrc, 'company', v_company,
      'arguments', array(
        select jsonb_build_object('name', p.proargnames[a.n],
          'type', (select format_type(oid, null) from pg_type where oid = a.type and typtype <> 'p'))
        from unnest(coalesce(p.proallargtypes, p.proargtypes::oid[])) with ordinality as a (type, n) order by a.n),
      -- Without a path of its own, it has a window's or that of a routine which calls it.
      'search_path', coalesce(
        (select substring(s from '^search_path=(.*)') from unnest(p.proconfig) as s where s ~ '^search_path='),
        (select concat_ws(', ', 'public', string_agg(translate(path[1], '''', '"'), ', '))
         from regexp_matches(v_company, c_path, 'g') as path)))
    from pg_proc as p where p.oid = p_routine);
end $$;
