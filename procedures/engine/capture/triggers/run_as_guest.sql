-- Runs statements that lock an application's table, all or none, and says which. While a lock is waited for, the
-- table's writers queue behind it, so the wait is short. It ends before PostgreSQL would look for a deadlock.
create or replace function meta.run_as_guest(p_statements text[])
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = '200ms' set client_min_messages = warning as $$
declare
  v_deadline timestamptz := clock_timestamp() + interval '200 ms';
  v_statement text;
begin
  foreach v_statement in array p_statements loop
    execute v_statement;
    perform set_config('lock_timeout',
      greatest(ceil(extract(epoch from v_deadline - clock_timestamp()) * 1000), 1)::text, true);
  end loop;
  return true;
exception
  when lock_not_available or deadlock_detected then
    return false;
  when undefined_table or undefined_object or duplicate_object or insufficient_privilege then
    return false; -- The table was changed during the wait. The next try starts from what it is then.
end $$;
