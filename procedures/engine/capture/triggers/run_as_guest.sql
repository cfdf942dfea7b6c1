-- Runs statements that lock an application's table, all or none, and says which. While a lock is waited for, the
-- table's writers queue behind it, so the wait is short. It ends before PostgreSQL would look for a deadlock.
-- lock_timeout holds for each lock anew, so a statement's locks share the time that is left.
create or replace function meta.run_as_guest(p_statements text[], p_lock_counts integer[])
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = '200ms' set client_min_messages = warning as $$
declare
  v_deadline timestamptz := clock_timestamp() + interval '200 ms';
  v_ms_left numeric;
begin
  for i in 1 .. cardinality(p_statements) loop
    v_ms_left := extract(epoch from v_deadline - clock_timestamp()) * 1000;
    perform set_config('lock_timeout', greatest(floor(v_ms_left / p_lock_counts[i]), 1)::text, true);
    execute p_statements[i];
  end loop;
  return true;
exception
  when lock_not_available or deadlock_detected then
    return false;
  when undefined_table or undefined_object or duplicate_object or insufficient_privilege then
    return false; -- The table was changed during the wait. The next try starts from what it is then.
end $$;
