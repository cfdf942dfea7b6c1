-- Has a request take up some tasks at some sites, for the first time or again. A worker plans each site once the caller
-- commits.
create or replace function meta.open_sites(
  p_request meta.etl_request, p_site_ids bigint[], p_tasks text[], p_is_admitted boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  -- A request of an earlier version has only its moments.
  v_start text := coalesce(p_request.start_text, meta.moment_text(p_request.window_start));
  v_end text := coalesce(p_request.end_text, meta.moment_text(p_request.window_end));
begin
  -- Each site reads the window by its own calendar.
  insert into meta.etl_request_site (request_id, pipeline, site_id, span, waiting, is_admitted)
  select p_request.request_id, p_request.pipeline, site_id,
    meta.parse_window(v_start, v_end, meta.site(p_request.pipeline, site_id)), p_tasks, p_is_admitted
  from unnest(p_site_ids) as site_id;
  perform meta.plan_soon(p_request.pipeline, site_id) from unnest(p_site_ids) as site_id;
end $$;
