-- Refuses a schedule that does not say when it is due, and returns it with its timing in one spelling.
create or replace function meta.check_schedule_timing(p_schedule meta.etl_schedule)
returns meta.etl_schedule language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_new meta.etl_schedule := p_schedule;
begin
  -- An interval may be given in place of a cron expression, as "@every 1h 30m" or "15 minutes".
  if v_new.cron ~* '^\s*(@every\s+([0-9.]+\s*[a-z]+\s*)+|[0-9]+\s*[a-z]+\s*)$' and v_new.every is null then
    v_new.every := regexp_replace(v_new.cron, '@every', '', 'i')::interval;
    v_new.cron := null;
  end if;

  if num_nonnulls(v_new.cron, v_new.every) = 2 or num_nonnulls(v_new.cron, v_new.every, v_new.signal) = 0 then
    raise exception 'the schedule % needs either cron or every, or a signal', v_new.name
      using errcode = 'invalid_parameter_value';
  elsif extract(year from v_new.every) <> 0 or extract(month from v_new.every) <> 0 then
    raise exception 'months differ in length: give the schedule % a cron expression, such as "0 4 1 * *"', v_new.name
      using errcode = 'invalid_parameter_value';
  end if;
  perform etl.next_cron(v_new.cron, now(), 'UTC'); -- It refuses a faulty expression.

  v_new.every := make_interval(secs => extract(epoch from v_new.every)); -- A day is 24 hours in any time zone.
  return v_new;
end $$;
