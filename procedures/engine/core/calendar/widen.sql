-- Widens spans to whole units of a grain, after stretching their ends by p_reach_days.
create or replace function meta.widen(
  p_span tstzmultirange, p_grain text, p_site meta.etl_site, p_reach_days integer default 0)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  return (
    select coalesce(range_agg(tstzrange(
      meta.window_edge(lower(r), p_grain, p_site, 0),
      meta.window_edge(reached, p_grain, p_site, 1))), '{}')
    from unnest(p_span) as r
    -- An end that is not part of the span must not draw in the unit that begins there.
    cross join lateral (
      select upper(r) - case when upper_inc(r) then interval '0' else interval '1 microsecond' end
    ) as l (last_moment)
    cross join lateral (
      select case
        when p_reach_days = 0 then last_moment
        when p_grain <> 'hour' then meta.window_edge(last_moment, 'day', p_site, p_reach_days)
        else (last_moment at time zone p_site.time_zone + make_interval(days => p_reach_days))
          at time zone p_site.time_zone end
    ) as e (reached));
end $$;
