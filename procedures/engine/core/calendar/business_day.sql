-- A day that has begun goes on when the clocks are put back to before its start. Since 2020 no zone has put them back
-- across midnight or across a time from 04:00 to 20:00, so most calls are spared that test.
create or replace function etl.business_day(moment timestamptz, time_zone text, day_start time)
returns date language sql immutable parallel safe as $$
  select case
    when (moment < '2020-01-01Z' or day_start <> '00:00' and day_start not between '04:00' and '20:00')
      and time_zone <> 'UTC' and moment >= etl.first_moment(
        ((moment at time zone time_zone) - day_start::interval)::date + 1 + day_start, time_zone)
    then ((moment at time zone time_zone) - day_start::interval)::date + 1
    else ((moment at time zone time_zone) - day_start::interval)::date
  end
$$;
comment on function etl.business_day is 'The business day that a moment belongs to.';
