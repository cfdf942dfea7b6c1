create or replace function meta.day_span(p_pipeline text, p_site_id bigint, p_day date)
returns tstzrange language sql stable set search_path = pg_catalog, pg_temp as $$
  select tstzrange(etl.day_start(p_day, time_zone, day_start), etl.day_start(p_day + 1, time_zone, day_start))
  from meta.site(p_pipeline, p_site_id)
$$;
