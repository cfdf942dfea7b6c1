create or replace function meta.span_of_days(p_days datemultirange, p_time_zone text, p_day_start time)
returns tstzmultirange language plpgsql immutable strict set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  return (
    select coalesce(range_agg(tstzrange(
      etl.day_start(nullif(lower(d), '-infinity'), p_time_zone, p_day_start),
      etl.day_start(nullif(upper(d), 'infinity'), p_time_zone, p_day_start))), '{}')
    from unnest(p_days) as d);
end $$;
