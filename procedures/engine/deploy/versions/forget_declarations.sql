-- Removes the tasks, checks and schedules that have left the files, and those that would call a routine which has.
-- Returns the tasks. Their tables stay.
create or replace function meta.forget_declarations(p_files jsonb, p_dropped text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_gone text[] := array(
    select split_part(routine, '(', 1) from unnest(p_dropped) as routine
    except
    select split_part(routine, '(', 1) from meta.etl_routine where routine <> all (p_dropped));
  v_tasks text[] := array(
    select task_code from meta.etl_task_config
    where procedure = any (v_gone) or task_code in (select upper(meta.no_longer_declared('register_task|register_mapping', 'code', p_files)))
    order by task_code);
begin
  delete from meta.etl_hook where routine = any (v_gone);
  perform etl.drop_check(name) from meta.no_longer_declared('register_check', 'name', p_files) as name;
  perform etl.unschedule(name) from meta.no_longer_declared('schedule', 'name', p_files) as name;
  update meta.etl_task_config set depends_on = '{}' where task_code = any (v_tasks); -- They may read one another.
  perform etl.drop_task(code) from unnest(v_tasks) as code;
  return v_tasks;
end $$;
