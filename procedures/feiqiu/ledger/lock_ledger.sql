-- Two files for the same day, imported at once, would otherwise both stay.
create or replace function dws.lock_ledger(p_site_id bigint, p_login text)
returns text language plpgsql set search_path = '' as $$
declare
  v_name text := etl.check_right('recorder', p_site_id, p_login);
begin
  perform dws.check_hall(p_site_id);
  perform pg_advisory_xact_lock(hashtextextended('dws.replace_ledger', p_site_id));
  return v_name;
end $$;
comment on function dws.lock_ledger is
  'Checks the right to change a site''s ledger, waits for the turn to do so, and returns who is changing it.';
