-- Gives the caller's transaction some sites to itself, to work windows in place: those of one request, or with none,
-- windows that are not planned. It first waits for the windows that are under way there, and holds nothing that they
-- need meanwhile, so it cannot deadlock with a worker.
create or replace function meta.take_turn(p_pipeline text, p_site_ids bigint[], p_request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.hold_off_deploys();
  perform pg_advisory_xact_lock(meta.turn_key(p_pipeline, site_id))
  from (select unnest(p_site_ids) order by 1) as s (site_id);
  perform meta.lock_site(p_pipeline, site_id) from (select unnest(p_site_ids) order by 1) as s (site_id);
  -- meta.plan then leaves other requests alone. They have other sites too, which would wait for this transaction.
  perform set_config('strata.own_request_id', coalesce(p_request_id, 0)::text, true);
end $$;
