-- Marks all of a site for rebuilding if its calendar is no longer p_before.
create or replace function meta.follow_calendar(p_before meta.etl_site)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.mark_for_rebuild(s.pipeline, s.site_id)
  from meta.site(p_before.pipeline, p_before.site_id) as s
  where (s.time_zone, s.day_start) <> (p_before.time_zone, p_before.day_start)
$$;
