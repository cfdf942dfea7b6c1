-- A span of one site as it bears on a site with another calendar. A reader may go by the rows' moments or by their
-- dates, so it gets both the same moments and the same days.
create or replace function meta.span_for_reader(p_span tstzmultirange, p_site meta.etl_site, p_reader meta.etl_site)
returns tstzmultirange language sql immutable as $$
  select case when (p_site.time_zone, p_site.day_start) = (p_reader.time_zone, p_reader.day_start) then p_span
    else p_span + meta.span_of_days(
      meta.days_touched(p_span, p_site.time_zone, p_site.day_start), p_reader.time_zone, p_reader.day_start) end
$$;
