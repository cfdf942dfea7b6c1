-- Moves every unfinished request of a site on as far as it can go, and closes those that are through. The caller holds
-- the site's lock.
-- The engine's tables are empty or tiny when these plans are first made and cached, hence the planner settings.
create or replace function meta.advance_site(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp set plan_cache_mode = force_generic_plan
set enable_seqscan = off set jit = off as $$
declare
  v_own_request_id bigint := nullif(current_setting('strata.own_request_id', true), ''); -- See meta.take_turn.
  v_part meta.etl_request_site;
  v_through bigint[] := '{}';
  v_request_id bigint;
begin
  for v_part in
    select * from meta.etl_request_site
    where site_id = p_site_id and pipeline = p_pipeline and is_admitted
      and (v_own_request_id is null or request_id = v_own_request_id)
    order by request_id
  loop
    if meta.advance(v_part) then
      v_through := v_through || v_part.request_id;
    end if;
  end loop;
  foreach v_request_id in array v_through loop
    perform meta.close_request(v_request_id, p_site_id);
  end loop;
end $$;
