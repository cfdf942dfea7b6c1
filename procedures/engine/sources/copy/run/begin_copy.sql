-- Starts a run of a copy or a history: takes its turn among the sites, and checks that the source is still as declared.
create or replace function meta.begin_copy(p_run meta.etl_run)
returns meta.etl_copy language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_copy meta.etl_copy;
begin
  select * into v_copy from meta.etl_copy
  where table_name = (select table_name from etl.copies where task_code = p_run.task_code)
  for no key update;
  if not found then
    raise exception 'only the task of a copy or a history calls this: use etl.run_task'
      using errcode = 'object_not_in_prerequisite_state';
  elsif to_regclass(v_copy.table_name) is distinct from v_copy.table_oid then
    raise exception 'the table of the % % has been dropped or replaced: call etl.register_% again',
      v_copy.kind, v_copy.table_name, v_copy.kind
      using errcode = 'undefined_table';
  end if;
  perform meta.check_copy_source(v_copy);
  perform etl.mark_unchanged(), etl.report();
  return v_copy;
end $$;
