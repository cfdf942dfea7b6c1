-- It is public because etl.business_day and etl.day_start call it with their caller's rights. Its cost is that of the
-- rare call, or the planner would take every use of those two for a costly one.
create or replace function etl.first_moment(local_time timestamp, time_zone text)
returns timestamptz language plpgsql immutable strict parallel safe cost 1 as $$
declare
  c_margin constant interval := '25 hours'; -- Clocks have been moved by a whole day, and never by more.
  -- The local time as read by the offsets that are in force before it and after it.
  v_by_old timestamptz := (local_time - c_margin) at time zone time_zone + c_margin;
  v_by_new timestamptz := (local_time + c_margin) at time zone time_zone - c_margin;
  v_early timestamptz := least(v_by_old, v_by_new);
  v_late timestamptz := greatest(v_by_old, v_by_new);
  v_middle timestamptz;
begin
  if v_early = v_late or v_early at time zone time_zone >= local_time then
    return v_early;
  end if;
  -- PostgreSQL does not tell when the clocks jump, so that is found by halving.
  while v_late - v_early > interval '1 microsecond' loop
    v_middle := v_early + make_interval(secs => extract(epoch from v_late - v_early) / 2);
    if v_middle at time zone time_zone >= local_time then
      v_late := v_middle;
    else
      v_early := v_middle;
    end if;
  end loop;
  return v_late;
end $$;
comment on function etl.first_moment is
  'The first moment at which a zone''s clocks show a local time or a later one, also if they repeat or skip it.';
