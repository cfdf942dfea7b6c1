-- Takes the trigger of meta.add_edit_trigger off a table and its partitions. One that is in use or another role's keeps
-- it, where it does no harm.
create or replace function meta.drop_edit_triggers(p_table regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp set lock_timeout = '200ms' as $$
declare
  v_part regclass;
begin
  for v_part in
    select part from meta.table_parts(p_table) join pg_trigger on tgrelid = part and tgname = 'strata_edit'
  loop
    execute format('drop trigger strata_edit on %s', v_part);
  end loop;
exception when lock_not_available or insufficient_privilege then
  return;
end $$;
