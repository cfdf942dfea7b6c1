-- Takes a site's lock, and moves its requests on.
create or replace function meta.plan(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.lock_site(p_pipeline, p_site_id);
  perform meta.advance_site(p_pipeline, p_site_id);
end $$;
