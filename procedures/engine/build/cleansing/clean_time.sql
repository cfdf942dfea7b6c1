create or replace function etl.clean_time(value text, if_invalid timestamp default null)
returns timestamp language plpgsql immutable parallel safe set search_path = pg_catalog, pg_temp as $$
declare
  -- NFKC turns full-width digits and marks into plain ones.
  v_text text := etl.clean_text(normalize(value, nfkc));
  -- Year, month, day, hour, minute and second: with separators, or else as a run of digits.
  v_parts numeric[] := coalesce(
    regexp_match(v_text,
      '^([0-9]{4})[-/.年] ?([0-9]{1,2})[-/.月] ?([0-9]{1,2})'
      '(?:日?|(?:日 ?|[ T])([0-9]{1,2})[:时]([0-9]{1,2})'
      '(?:分?|[:分]([0-9]{1,2}(?:\.[0-9]{1,9})?)秒?))$'),
    regexp_match(v_text,
      '^([0-9]{4})([0-9]{2})([0-9]{2})'
      '(?:[ T]?([0-9]{2}):?([0-9]{2}):?([0-9]{2})?)?$'))::numeric[];
  v_month date;
begin
  if v_text is null then
    return null;
  elsif (v_parts[1] >= 1 and v_parts[2] between 1 and 12) is not true
    or v_parts[4] > 23 or v_parts[5] > 59 or v_parts[6] >= 60
  then
    return if_invalid;
  end if;
  v_month := make_date(v_parts[1]::integer, v_parts[2]::integer, 1);
  if v_parts[3] not between 1 and extract(day from v_month + interval '1 month - 1 day') then
    return if_invalid;
  end if;
  return v_month + make_interval(
    days => v_parts[3]::integer - 1,
    hours => coalesce(v_parts[4], 0)::integer,
    mins => coalesce(v_parts[5], 0)::integer,
    secs => coalesce(v_parts[6], 0));
end $$;
comment on function etl.clean_time is
  'Reads a year-first date and wall-clock time in its common spellings. Blank is NULL; anything else that is not a '
  'time gives if_invalid.';
