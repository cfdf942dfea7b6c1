create or replace function etl.day_start(day date, time_zone text, day_start time)
returns timestamptz language sql immutable parallel safe as $$
  select (day + day_start) at time zone time_zone
$$;
comment on function etl.day_start is 'The moment at which a business day starts.';
