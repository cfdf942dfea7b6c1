create or replace function etl.business_day(moment timestamptz, time_zone text, day_start time)
returns date language sql immutable parallel safe as $$
  select ((moment at time zone time_zone) - day_start::interval)::date
$$;
comment on function etl.business_day is 'The business day that a moment belongs to.';
