-- Waits for the windows under way, and keeps others from starting until this transaction ends. So none can write what
-- it read before an erasure, or land a record without knowing of it.
create or replace function meta.stop_windows()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = 0 -- The body changes it. Naming it here restores the caller's on return.
as $$
declare
  c_longest_wait_seconds constant integer := 60;
  v_wait_seconds integer := 1;
begin
  if current_setting('transaction_isolation') <> 'read committed' then
    raise exception 'erasing needs the isolation level read committed, to see all that has been loaded'
      using errcode = 'invalid_transaction_state', hint = 'Start with "begin isolation level read committed".';
  end if;
  -- New windows queue up behind a wait. So each wait is followed by as long a pause, in which other sites go on.
  loop
    begin
      perform set_config('lock_timeout', v_wait_seconds || 's', true);
      lock table meta.etl_gate in access exclusive mode;
      return;
    exception when lock_not_available then
      raise notice 'waiting for running windows to end: see etl.runs';
      perform pg_sleep(v_wait_seconds);
      v_wait_seconds := least(2 * v_wait_seconds, c_longest_wait_seconds);
    end;
  end loop;
end $$;
