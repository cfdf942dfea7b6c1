create or replace function meta.recheck_threshold(p_params jsonb, p_site meta.etl_site, p_now timestamptz)
returns timestamptz
language sql stable
set search_path = pg_catalog, pg_temp
as $$
  select case
    when p_now < etl.day_start(idle_day + (idle_end <= idle_start)::integer, p_site.time_zone, idle_end) then idle_since
    -- In busy hours, only what would be over a day old before it is looked at again.
    else least(idle_since, p_now - interval '20 hours')
  end
  from
    (select coalesce(p_params ->> 'idle_start', '04:00')::time,
      coalesce(p_params ->> 'idle_end', '16:00')::time) p (idle_start, idle_end),
    etl.business_day(p_now, p_site.time_zone, idle_start) idle_day,
    etl.day_start(idle_day, p_site.time_zone, idle_start) idle_since
$$;

comment on function meta.recheck_threshold is
  'Recent days that were last confirmed before this moment are due for their daily second look.';
