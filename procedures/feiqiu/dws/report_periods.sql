create or replace function dws.report_periods(p_day date)
returns table (period text, first_day date, last_day date) language sql immutable parallel safe rows 6 as $$
  select name || '_' || unit, start::date, (start + length)::date - 1
  from (values ('week', interval '7 days'), ('month', interval '1 month'), ('quarter', interval '3 months')) as units (unit, length),
    (values ('this', 0), ('last', 1)) as which (name, back),
    lateral (select date_trunc(unit, p_day::timestamp) - back * length) as s (start)
  where p_day is not null -- A strict function would not be inlined, and so be planned at each call.
$$;
comment on function dws.report_periods is 'this_ and last_ week (from Monday), month and quarter, as seen from a day. last_day is inclusive.';
