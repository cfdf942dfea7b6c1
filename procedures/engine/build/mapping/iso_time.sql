create or replace function meta.iso_time(p_text text, p_time_zone text) returns timestamptz
language plpgsql stable parallel safe set search_path = '' as $$
declare
  v_parts text[] := regexp_match(p_text,
    '^((?:19|20)[0-9]{2})([-/W0-9]+)' -- 1, 2: the year, and the rest of the date
    '(?:[ T]([0-9][0-9]?)(?::?([0-9]{2})(?::?([0-9]{2}))?)?(?:[.,]([0-9]+))?' -- 3 to 6: hour, minute, second, fraction
    ' ?(?:(Z|UTC|GMT)|([-+])([0-9]{2})(?::?([0-9]{2}))?)?(?:\[[^]]+\])?)?$'); -- 7: UTC; 8 to 10: or an offset
  v_minute integer := coalesce(v_parts[4], '0');
  v_second integer := coalesce(v_parts[5], '0');
  -- A fraction is one of the last unit.
  v_fraction numeric := coalesce('0.' || v_parts[6], '0')::numeric
    * case when v_parts[5] is not null then 1 when v_parts[4] is not null then 60 else 3600 end;
  v_clock interval := make_interval(
    hours => coalesce(v_parts[3], '0')::integer, mins => v_minute, secs => v_second + trunc(v_fraction, 6));
  v_offset_hours integer := coalesce(v_parts[9], '0');
  v_offset_minutes integer := coalesce(v_parts[10], '0');
  v_wall timestamp;
begin
  -- 24:00 and a leap second are allowed.
  if v_parts is null or v_clock > '24 hours' or v_minute > 59 or v_second > 60
    or v_offset_hours > 15 or v_offset_minutes > 59
  then
    return null;
  end if;
  v_wall := meta.iso_day(v_parts[1]::integer, v_parts[2]) + v_clock;
  if v_parts[7] is null and v_parts[8] is null then
    return v_wall at time zone p_time_zone;
  end if;
  return (v_wall - make_interval(hours => v_offset_hours, mins => v_offset_minutes)
    * case v_parts[8] when '-' then -1 else 1 end) at time zone 'UTC';
end $$;

comment on function meta.iso_time is
  'An ISO 8601 time in upper case, in p_time_zone unless it has an offset. NULL for anything else, or outside 1900 to '
  '2099.';
