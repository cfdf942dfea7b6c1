-- It is etl.first_moment, with two short cuts, since a join may call it for each row.
create or replace function etl.day_start(day date, time_zone text, day_start time)
returns timestamptz language sql immutable parallel safe as $$
  select case
    -- Since 2020 no zone has repeated or skipped a time from 04:00 to 20:00.
    when time_zone = 'UTC' or day >= '2020-01-01' and day_start between '04:00' and '20:00'
    then (day + day_start) at time zone time_zone
    -- Midnight may come twice, and PostgreSQL takes the second. The first is a second after 23:59:59. That second is
    -- added by way of two fixed offsets: adding an interval does not count as immutable, and would end the inlining.
    when day >= '2020-01-01' and day_start = '00:00'
    then least(day::timestamp at time zone time_zone,
      (day - interval '1 second') at time zone time_zone
        at time zone interval '1 second' at time zone interval '0')
    else etl.first_moment(day + day_start, time_zone)
  end
$$;
comment on function etl.day_start is 'The moment at which a business day starts.';
