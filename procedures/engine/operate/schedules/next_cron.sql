create or replace function etl.next_cron(cron text, after timestamptz default now(), time_zone text default 'UTC')
returns timestamptz language plpgsql immutable strict set search_path = pg_catalog, pg_temp as $$
declare
  c_shorthands constant jsonb := '{"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *", "@yearly": "0 0 1 1 *", "@annually": "0 0 1 1 *"}';
  v_text text := lower(btrim(cron, e' \t\r\n'));
  v_fields text[] := regexp_split_to_array(coalesce(c_shorthands ->> v_text, v_text), '\s+');
  v_minutes integer[];
  v_hours integer[];
  v_days integer[];
  v_months integer[];
  v_weekdays integer[];
  v_day date;
  v_next timestamptz;
begin
  if cardinality(v_fields) <> 5 then
    raise exception '"%" is not a cron expression: it needs five fields (minute, hour, day, month, weekday), '
      'as in "30 4 * * *". For an interval, use every',
      cron using errcode = 'invalid_parameter_value';
  end if;
  v_minutes := meta.cron_field(v_fields[1], 'minute', 0, 59);
  v_hours := meta.cron_field(v_fields[2], 'hour', 0, 23);
  v_days := meta.cron_field(v_fields[3], 'day of the month', 1, 31);
  v_months := meta.cron_field(v_fields[4], 'month', 1, 12, '{jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec}');
  v_weekdays := array(
    select unnest(meta.cron_field(v_fields[5], 'weekday', 0, 7, '{sun,mon,tue,wed,thu,fri,sat}')) % 7);

  -- 29 February can be eight years away.
  for i in 0..366 * 8 loop
    v_day := (after at time zone time_zone)::date + i;
    -- As in cron, a day and a weekday that are both given are alternatives.
    continue when extract(month from v_day) <> all (v_months)
      or (extract(day from v_day) = any (v_days))::integer + (extract(dow from v_day) = any (v_weekdays))::integer
        < case when v_fields[3] like '*%' or v_fields[5] like '*%' then 2 else 1 end;

    -- PostgreSQL moves a time that the clocks skip forward, and reads one that they repeat as the later.
    -- Only a schedule for every hour also takes the earlier.
    select min(moment - shift) into v_next
    from unnest(v_hours) as hour, unnest(v_minutes) as minute,
      lateral (select v_day + make_time(hour, minute, 0)) as l (wall_clock),
      lateral (select wall_clock at time zone time_zone) as m (moment),
      unnest(array[interval '0', '30 minutes', '1 hour']) as shift
    where moment - shift > after
      and (shift = '0' or cardinality(v_hours) >= 24 and (moment - shift) at time zone time_zone = wall_clock);
    if v_next is not null then
      return v_next;
    end if;
  end loop;
  raise exception 'the cron expression "%" names a date that never comes', cron
    using errcode = 'invalid_parameter_value';
end $$;
comment on function etl.next_cron is
  'The first moment after a given one at which a cron expression is due in a time zone.';
