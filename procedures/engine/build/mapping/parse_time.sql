create or replace function meta.parse_time(p_value text, p_time_zone text) returns timestamptz
language plpgsql stable parallel safe set search_path = '' as $$
declare
  v_text text := btrim(p_value);
  v_parts text[] := regexp_match(v_text,
    '^(?:19|20)\d\d[-/]\d\d?[-/]\d\d?(?:[ T]\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(Z|[-+]\d\d(?::?\d\d)?)?)?$');
begin
  if v_text = '' or v_text ~ '^(0$|0001-01-01|0000-00-00)' then
    return null;
  elsif v_parts is null then
    perform meta.bad_value(p_value, 'a time like 2026-03-01 20:15:00, in the years 1900 to 2099');
  end if;
  return case when v_parts[1] is null then v_text::timestamp at time zone p_time_zone else v_text::timestamptz end;
end $$;

comment on function meta.parse_time is
  'The slow path of etl.read_time. It takes only year-first spellings, which DateStyle cannot change.';
