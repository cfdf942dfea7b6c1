-- jobs/source/api/feed/times.go reads times by the same rule.
create or replace function meta.parse_time(p_value text, p_time_zone text) returns timestamptz
language plpgsql stable parallel safe set search_path = '' as $$
declare
  v_text text := upper(btrim(p_value, e' \t\r\n'));
  v_time timestamptz;
begin
  if v_text ~ '^(0?$|0001-01-01|0000-00-00)' then
    return null;
  end if;
  -- A date and a time with no separator. As a Unix time it would lie in 1976, or after 2500.
  v_text := regexp_replace(v_text, '^((?:19|20)[0-9]{6})([0-9]{4}(?:[0-9]{2})?)$', '\1T\2');
  if v_text ~ '^-?([0-9]{9,19}(\.[0-9]+)?|[0-9](\.[0-9]+)?E\+?[0-9][0-9]?)$' then
    v_time := meta.unix_time(v_text::numeric);
  else
    v_time := meta.iso_time(v_text, p_time_zone);
  end if;
  if v_time is null then
    perform meta.bad_value(p_value, 'a time like 2026-03-01 20:15:00 or 1772396100, in the years 1900 to 2099');
  end if;
  return v_time;
end $$;

comment on function meta.parse_time is
  'The slow path of etl.read_time. It takes only year-first spellings and Unix times, which DateStyle cannot change.';
