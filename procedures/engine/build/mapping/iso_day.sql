create or replace function meta.iso_day(p_year integer, p_rest text) returns date
language plpgsql immutable parallel safe set search_path = '' as $$
declare
  v_digits text := translate(p_rest, '-W', '');
  v_month integer;
  v_day date;
begin
  if p_rest ~ '^-?W[0-9]{2}-?[1-7]$' then
    v_day := make_date(p_year, 1, 4); -- It lies in the first week.
    v_day := v_day - extract(isodow from v_day)::integer
      + 7 * (left(v_digits, 2)::integer - 1) + right(v_digits, 1)::integer;
    return case when extract(isoyear from v_day) = p_year then v_day end;
  elsif p_rest ~ '^-?[0-9]{3}$' then
    v_day := make_date(p_year, 1, 1) + (v_digits::integer - 1);
    return case when extract(year from v_day) = p_year then v_day end;
  elsif p_rest ~ '^[0-9]{4}$' then
    p_rest := '-' || left(p_rest, 2) || '-' || right(p_rest, 2);
  elsif p_rest !~ '^([-/][0-9][0-9]?){2}$' then
    return null;
  end if;

  p_rest := replace(p_rest, '/', '-');
  v_month := split_part(p_rest, '-', 2);
  v_day := make_date(p_year, 1, 1)
    + make_interval(months => v_month - 1, days => split_part(p_rest, '-', 3)::integer - 1);
  return case when extract(month from v_day) = v_month then v_day end;
end $$;

comment on function meta.iso_day is
  'The date that follows a year as a month and a day, a week and a weekday, or a day of the year. NULL if none.';
