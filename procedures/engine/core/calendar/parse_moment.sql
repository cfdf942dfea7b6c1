-- A bare date is the start of that business day, and a time without an offset is in the site's zone.
create or replace function meta.parse_moment(p_text text, p_site meta.etl_site)
returns timestamptz language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_date constant text := '^(\d{4,6}[-/]\d{1,2}[-/]\d{1,2}|\d{8})';
  c_time constant text := '[ T]\d{1,2}:\d{2}(:\d{2}(\.\d+)?)?';
  c_end constant text := '( BC)?$';
  v_day date;
  v_moment timestamptz;
begin
  if p_text is null or p_text in ('infinity', '-infinity') then
    return null;
  elsif p_text ~ (c_date || c_end) then
    v_day := p_text::date;
    v_moment := etl.day_start(v_day, p_site.time_zone, p_site.day_start);
  elsif p_text ~ (c_date || c_time || c_end) then
    v_moment := p_text::timestamp at time zone p_site.time_zone;
  elsif p_text ~ (c_date || c_time || ' ?(Z|[-+]\d{2}(:?\d{2}){0,2})' || c_end) then
    v_moment := p_text::timestamptz;
  end if;
  -- Nearer to the ends of the calendar, a window's edges could not be worked out.
  if v_moment between '4000-01-01Z BC' and '200000-01-01Z' then
    return v_moment;
  end if;
  raise invalid_datetime_format;
exception when data_exception then
  raise exception '"%" is not a date or a time: write 2026-03-01, 2026-03-01 14:30 or 2026-03-01T14:30:00+08:00', p_text
    using errcode = 'invalid_datetime_format';
end $$;
