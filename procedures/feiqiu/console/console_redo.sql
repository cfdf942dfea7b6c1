create or replace function dws.console_redo(p_site_id bigint, p_changed_task text, p_tasks text[] default '{}')
returns bigint language sql set search_path = '' as $$
  select etl.enqueue('feiqiu', p_site_id, array_agg(task_code))
  from etl.tasks
  where pipeline = 'feiqiu' and enabled
    and (task_code = any (p_tasks) or task_code in (select etl.downstream(p_changed_task)))
  having count(*) > 0
$$;
comment on function dws.console_redo is
  'Asks for the stale work of a task''s readers, and of some further tasks. Returns the request, if there is one.';
