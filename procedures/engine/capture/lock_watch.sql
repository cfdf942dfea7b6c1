-- Whoever reads a watched table's log, or changes its shape or triggers, holds this lock until it commits. Those who
-- wait for it therefore see the marks that it has made. It is taken before any site's lock, and by no application.
create or replace function meta.lock_watch(p_table_name text, p_waits boolean default true)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_key bigint := hashtextextended('strata watch ' || p_table_name, 0);
begin
  perform meta.hold_off_deploys();
  if not p_waits then
    return pg_try_advisory_xact_lock(v_key);
  end if;
  perform pg_advisory_xact_lock(v_key);
  return true;
end $$;
