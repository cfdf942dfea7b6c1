-- The business days that overlap a span. Open ends stay open.
create or replace function meta.days_touched(p_span tstzmultirange, p_time_zone text, p_day_start time)
returns datemultirange language plpgsql immutable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  return (
    select coalesce(range_agg(daterange(
      etl.business_day(lower(r), p_time_zone, p_day_start),
      etl.business_day(upper(r) - interval '1 microsecond', p_time_zone, p_day_start), '[]')), '{}')
    from unnest(p_span) as r);
end $$;
