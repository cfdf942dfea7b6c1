-- The start of the hour, day, week or month that holds a moment, moved on by p_steps of them.
create or replace function meta.window_edge(p_moment timestamptz, p_grain text, p_site meta.etl_site, p_steps integer)
returns timestamptz language sql stable as $$
  select case p_grain
    when 'hour' then date_trunc('hour', p_moment, p_site.time_zone) + p_steps * interval '1 hour'
    else etl.day_start(
      (date_trunc(p_grain, etl.business_day(p_moment, p_site.time_zone, p_site.day_start)::timestamp)
        + p_steps * case p_grain
          when 'day' then interval '1 day' when 'week' then interval '7 days' else interval '1 month'
        end)::date,
      p_site.time_zone, p_site.day_start)
  end
$$;
