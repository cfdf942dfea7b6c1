-- Refuses to take over a table whose rows would be lost or misread. A history deletes nothing, so it may go on with
-- versions that something else has written.
create or replace function meta.check_copy_table(p_copy meta.etl_copy)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := p_copy.table_name;
  v_before meta.etl_copy := (
    select c from meta.etl_copy as c where table_name = p_copy.table_name and table_oid = v_table);
  v_other_task text := (
    select min(task_code) from meta.task_targets where table_oid = v_table and task_code <> p_copy.task_code);
  v_obstacle text;
begin
  v_obstacle := case
    when (select relkind not in ('r', 'p') from pg_class where oid = v_table) then 'it is not a table'
    when v_before.kind <> p_copy.kind then format('it is a %s', v_before.kind)
    -- In a deploy, that task may be about to leave with its file. meta.check_task looks again at the end.
    when v_other_task is not null and not meta.is_deploying() then format('the task %s fills it', v_other_task)
    when p_copy.kind = 'history' and not meta.column_names(v_table) @> meta.version_columns()
      then 'it lacks valid_from, valid_to or is_current'
    when meta.is_empty(v_table) then null
    when p_copy.kind = 'copy' and v_before.kind is null then 'it has rows that Strata did not copy'
    when p_copy.kind = 'history' and not (v_before.key_columns @> p_copy.key_columns
      and v_before.key_columns <@ p_copy.key_columns)
      then format('its versions go by the key (%s)', meta.column_list(v_before.key_columns))
  end;
  if v_obstacle is not null then
    raise exception '% cannot become this % of %: %', v_table, p_copy.kind, p_copy.source, v_obstacle
      using errcode = 'duplicate_table', hint = 'Choose another target, and Strata creates it.';
  end if;
end $$;
