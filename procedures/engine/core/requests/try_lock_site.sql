-- meta.lock_site for a worker that has other sites to see to. It gives up on one that a transaction keeps for long;
-- meta.sites_to_reap has that tried again.
create or replace function meta.try_lock_site(p_pipeline text, p_site_id bigint)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = 0 -- Named here, so that the change below ends with the call.
as $$
begin
  perform meta.hold_off_deploys();
  set local lock_timeout = '500ms';
  perform meta.lock_site(p_pipeline, p_site_id);
  return true;
exception when lock_not_available then
  return false;
end $$;
