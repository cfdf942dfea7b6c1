-- Makes a table a dependency of a task that reads it undeclared. One that no task fills is watched for that.
create or replace function meta.follow_read(p_task_code text, p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update meta.etl_lineage set state = 'followed'
  where task_code = p_task_code and table_name = p_table_name and state = 'unfollowed';
  if not exists (select from meta.etl_table where table_name = p_table_name and producers <> '{}') then
    perform meta.watch_unasked(array[p_table_name]);
  end if;
  perform meta.link_dependencies(array[p_task_code]);
exception when data_exception or syntax_error_or_access_rule_violation then
  return; -- The task's own declaration no longer holds. The read stays unfollowed, and other tasks go on.
end $$;
