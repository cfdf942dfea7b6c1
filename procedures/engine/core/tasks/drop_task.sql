create or replace function etl.drop_task(code text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_readers text := (select string_agg(distinct task_code, ', ') from meta.declared_dependencies
                     where source = upper(code) and is_exact);
begin
  if v_readers is not null then
    raise exception 'the task % is read by %: drop or change those first', upper(code), v_readers using errcode = 'dependent_objects_still_exist';
  end if;
  if exists (select from meta.etl_request where outcome is null and upper(code) = any (tasks)) then
    raise exception 'the task % is part of an unfinished request: wait for that, or cancel it', upper(code) using errcode = 'object_in_use';
  elsif exists (select from meta.etl_run where finished_at is null and task_code = upper(code)) then
    raise exception 'a window of the task % has not stopped yet: try again when etl.runs shows none running', upper(code) using errcode = 'object_in_use';
  end if;
  delete from meta.etl_task_config where task_code = upper(code);
  delete from meta.etl_dependency where source = upper(code);
  delete from meta.etl_mark where task_code = upper(code);
  update meta.etl_incident set resolved_at = clock_timestamp() where task_code = upper(code) and resolved_at is null;
end $$;
comment on function etl.drop_task is 'Forgets a task, its marks and its cursors. Its procedure, table and run history stay.';
