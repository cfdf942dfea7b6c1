-- Takes the site's lock for a check that must see what other windows commit. A preview has one snapshot, and needs
-- none.
create or replace function meta.lock_for_check(p_pipeline text, p_site_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.lock_site(p_pipeline, p_site_id) where current_setting('transaction_isolation') = 'read committed'
$$;
