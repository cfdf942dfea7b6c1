-- Finds the undeclared reads of a run in a caller's transaction, whose locks may be anyone's. p_before is
-- meta.undeclared_scans from before its procedure was called.
create or replace function meta.note_scanned(p_run_id bigint, p_task_code text, p_before jsonb)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  insert into meta.etl_lineage (task_code, table_name, access, run_id, state)
  select p_task_code, key, 'read', p_run_id, 'found'
  from jsonb_each(meta.undeclared_scans(p_task_code))
  where value > p_before -> key
    -- One that no task fills and that this transaction has written may be the task's own memory.
    and (exists (select from meta.etl_table where table_name = key and producers <> '{}') or not exists (
      select from pg_lock_status() as l
      where l.pid = pg_backend_pid() and l.relation = meta.find_table(key)
        and l.mode in ('RowExclusiveLock', 'AccessExclusiveLock')));
  if found then
    perform meta.pass_on_restrictions(p_task_code);
  end if;
end $$;
