create or replace function etl.drop_task(code text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_code text := upper(code);
  v_readers text;
begin
  -- What a worker does unasked is no obstacle: meta.reap ends those runs, and their requests go on without them.
  if exists (select from meta.etl_model where task_code = v_code) then
    raise exception 'the task % is a model''s: call etl.drop_model', v_code using errcode = 'wrong_object_type';
  elsif exists (
    select from meta.etl_request
    where outcome is null and v_code = any (tasks) and requested_by is distinct from 'changes')
  then
    raise exception 'the task % is part of an unfinished request: wait for that, or cancel it', v_code
      using errcode = 'object_in_use';
  elsif exists (
    select from meta.etl_run as r left join meta.etl_request as q using (request_id)
    where r.finished_at is null and r.task_code = v_code and q.requested_by is distinct from 'changes')
  then
    raise exception 'a window of the task % has not stopped yet: try again when etl.runs shows none running', v_code
      using errcode = 'object_in_use';
  end if;

  perform meta.leave_rows(v_code), meta.classify_targets(v_code);
  -- Should it be declared again, all that it built is redone, because changes meanwhile marked nothing.
  -- Its plain marks stay, since they may be what an earlier drop left.
  delete from meta.etl_mark where task_code = v_code and (reach_function is not null or is_rebuild);
  insert into meta.etl_mark (task_code, site_id, span)
  select task_code, site_id, covered from meta.etl_cursor join meta.transforms using (task_code)
  where task_code = v_code and targets <> '{}';
  delete from meta.etl_edit where task_code = v_code;
  delete from meta.etl_task_config where task_code = v_code;
  perform meta.link_producers(), meta.forget_unused_code();
  select string_agg(distinct task_code, ', ') into v_readers from meta.declared_dependencies
  where source is null and task_code in (select task_code from meta.etl_dependency where source = v_code);
  if v_readers is not null then
    raise exception 'the task % is read by %: drop or change those first', v_code, v_readers
      using errcode = 'dependent_objects_still_exist';
  end if;

  update meta.etl_lineage set state = 'found' where state = 'followed'
    and (task_code, table_name) in (select task_code, table_name from meta.etl_dependency where producer = v_code);
  delete from meta.etl_dependency where source = v_code;
  update meta.etl_dependency set producer = null where producer = v_code;
  update meta.etl_incident set resolved_at = clock_timestamp() where task_code = v_code and resolved_at is null;
end $$;
comment on function etl.drop_task is
  'Forgets a task. Its procedure, table and run history stay. The next task to fill that table redoes what it '
  'had built.';
