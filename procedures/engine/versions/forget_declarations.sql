-- Removes the declarations that would call routines which a deploy has dropped, and returns the tasks among them.
create or replace function meta.forget_declarations(p_dropped text[])
returns text[] language plpgsql set search_path = '' as $$
declare
  v_gone text[] := array(
    select split_part(routine, '(', 1) from unnest(p_dropped) as routine
    except
    select split_part(routine, '(', 1) from meta.etl_routine where routine <> all (p_dropped));
  v_tasks text[] := array(select task_code from meta.etl_task_config where procedure = any (v_gone) order by task_code);
begin
  delete from meta.etl_hook where routine = any (v_gone);
  update meta.etl_task_config set depends_on = '{}' where task_code = any (v_tasks); -- They may read one another.
  perform etl.drop_task(code) from unnest(v_tasks) as code;
  return v_tasks;
end $$;
