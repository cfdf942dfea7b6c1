-- A task's runs share this lock, and whoever gives the task a new reader takes it alone. Otherwise a run could miss
-- the reader, while the declaration missed the run's rows.
create or replace function meta.lock_readers(p_task_code text, p_is_shared boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_key bigint := hashtextextended('strata readers ' || p_task_code, 0);
begin
  if p_is_shared then
    perform pg_advisory_xact_lock_shared(v_key);
  else
    perform pg_advisory_xact_lock(v_key);
  end if;
end $$;
