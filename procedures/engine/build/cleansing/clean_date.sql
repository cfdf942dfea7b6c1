create or replace function etl.clean_date(value text, if_invalid date default null)
returns date language sql immutable parallel safe as $$
  select etl.clean_time(value, if_invalid::timestamp)::date
$$;
comment on function etl.clean_date is 'Reads a year-first date as etl.clean_time does, and drops the time.';
