-- Removes the tasks, checks, schedules and watches that the files declared before and no longer do, and those that
-- would call a routine which has left the files. Returns the tasks. Their tables stay.
create or replace function meta.forget_declarations(p_before meta.etl_declaration[], p_dropped_routines text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_gone meta.etl_declaration[] := array(
    select d from unnest(p_before) as d where (kind, name) not in (select kind, name from meta.etl_declaration));
  -- One whose arguments changed lives on under its name.
  v_gone_routines text[] := array(
    select split_part(routine, '(', 1) from unnest(p_dropped_routines) as routine
    except
    select split_part(routine, '(', 1) from meta.etl_routine where routine <> all (p_dropped_routines));
  v_tasks text[] := array(
    select task_code from meta.etl_task_config
    where procedure = any (v_gone_routines) or task_code in (select name from unnest(v_gone) where kind = 'task')
    order by task_code);
begin
  delete from meta.etl_hook where routine = any (v_gone_routines);
  perform etl.drop_check(name) from unnest(v_gone) where kind = 'check';
  perform etl.unschedule(name) from unnest(v_gone) where kind = 'schedule';
  update meta.etl_task_config set depends_on = '{}' where task_code = any (v_tasks); -- They may read one another.
  perform etl.drop_model(table_name) from meta.etl_model where task_code = any (v_tasks);
  perform etl.drop_task(code) from unnest(v_tasks) as code;
  perform meta.forget_watch(name) from unnest(v_gone)
  where kind = 'watch' and name in (select table_name from meta.etl_watch);
  return v_tasks;
end $$;
