-- Has the edits of a table or a partition noted, where Strata may. It waits for nobody, and returns false if the table
-- is being written.
create or replace function meta.add_edit_trigger(p_table regclass)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp set lock_timeout = '1ms' as $$
begin
  if not exists (select from pg_trigger where tgrelid = p_table and tgname = 'strata_edit')
    and not meta.is_distributed(p_table)
  then
    execute format($sql$
      create trigger strata_edit after insert or update or delete or truncate on %s
      when (coalesce(current_setting('strata.run_id', true), '') = '') execute function meta.note_edit()$sql$, p_table);
  end if;
  -- Also for writers in the replica role, and again if it was disabled.
  if exists (
    select from pg_trigger as t join pg_class as c on c.oid = t.tgrelid
    where c.oid = p_table and t.tgname = 'strata_edit' and t.tgenabled <> 'A' and pg_has_role(c.relowner, 'usage'))
  then
    execute format('alter table only %s enable always trigger strata_edit', p_table);
  end if;
  return true;
exception
  when lock_not_available or duplicate_object then
    return false;
  when insufficient_privilege or feature_not_supported or wrong_object_type then
    return true;
end $$;
