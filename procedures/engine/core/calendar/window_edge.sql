-- The start of the hour, day, week or month that holds a moment, moved on by p_steps of them.
-- Each step has a variable, since the calendar's functions are inlined only for plain arguments.
create or replace function meta.window_edge(p_moment timestamptz, p_grain text, p_site meta.etl_site, p_steps integer)
returns timestamptz language plpgsql stable as $$
declare
  v_day date;
begin
  if p_grain = 'hour' then
    return date_trunc('hour', p_moment, p_site.time_zone) + p_steps * interval '1 hour';
  end if;
  v_day := etl.business_day(p_moment, p_site.time_zone, p_site.day_start);
  v_day := date_trunc(p_grain, v_day::timestamp)
    + p_steps * case p_grain when 'day' then interval '1 day' when 'week' then '7 days' else '1 month' end;
  return etl.day_start(v_day, p_site.time_zone, p_site.day_start);
end $$;
