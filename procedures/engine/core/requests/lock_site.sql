-- Everything that plans or ends runs holds this lock until it commits. Without it, two windows that finish together
-- would each see the other unfinished. Locks are taken in the order deploys, run, site, request.
create or replace function meta.lock_site(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every window calls it, and planning takes longer than running.
as $$
begin
  perform meta.hold_off_deploys();
  perform from meta.etl_site where pipeline = p_pipeline and site_id = p_site_id for no key update;
  perform meta.note_planning(p_pipeline, p_site_id);
  perform meta.lock_shard(p_pipeline, p_site_id);
end $$;
