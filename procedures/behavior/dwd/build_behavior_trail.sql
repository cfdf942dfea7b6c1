-- A sort in runs that fit the processor's cache is faster than one in memory.
create or replace procedure dwd.build_behavior_trail(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set work_mem = '8MB' as $$
declare
  v_gap_seconds integer := coalesce((select gap_minutes from dwd.cfg_behavior_session), 30) * 60;
  v_time_zone text := (select time_zone from etl.sites where pipeline = 'behavior' and site_id = p_site_id);
  v_removed bigint;
  v_day record;
  v_first_quarter bigint;
  v_hours smallint[];
begin
  -- No file lands or is withdrawn between this read and the check that counts it.
  lock table ods.ods_behavior_file_day in share mode;
  with removed as (delete from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to returning event_count, duplicates)
  select sum(event_count + coalesce(cardinality(duplicates), 0)) into v_removed from removed;

  for v_day in
    select p_from + n as dt, p.days, p.first_ts, p.end_ts
    from generate_series(0, p_to - p_from - 1) as n, ods.behavior_partitions(p_from + n, p_from + n + 1) as p
    where p.days <> '{}'
  loop
    perform etl.add_partitions('dwd.dwd_behavior_trail', array[v_day.dt]);
    -- Looking an event's hour up by its quarter of an hour is several times as fast as converting its time.
    v_first_quarter := v_day.first_ts - (v_day.first_ts % 900 + 900) % 900;
    v_hours := array(
      select extract(hour from to_timestamp(ts) at time zone v_time_zone) from generate_series(v_first_quarter, v_day.end_ts, 900) as ts order by ts);

    insert into dwd.dwd_behavior_trail (
      user_id, dt, event_count, session_starts, times, steps, hours, item_ids, category_ids, file_ids, bought_item_ids, bought_category_ids, duplicates)
    with events as (
      select user_id, ts, item_id, category_id, file_id,
        case behavior_type when 'pv' then 1::smallint when 'cart' then 2::smallint when 'fav' then 3::smallint when 'buy' then 4::smallint end as step
      from ods.ods_user_behavior_di
      where dt = any (v_day.days) and ts >= v_day.first_ts and ts < v_day.end_ts
    ), compared as (
      select user_id, ts, step, item_id, category_id, file_id, v_hours[(ts - v_first_quarter) / 900 + 1] as hour,
        (ts - lag(ts) over w <= v_gap_seconds) is not true as starts_session,
        (ts = lag(ts) over w and step = lag(step) over w and item_id = lag(item_id) over w and category_id = lag(category_id) over w) is not true as is_ok
      from events
      window w as (partition by user_id order by ts, step, item_id, category_id, file_id rows current row)
    )
    -- The aggregates take the rows in the window's order. An "order by" of their own would sort once more for each.
    select user_id, v_day.dt, count(*) filter (where is_ok), array_agg(ts) filter (where starts_session),
      array_agg(ts) filter (where is_ok), array_agg(step) filter (where is_ok), array_agg(hour) filter (where is_ok),
      array_agg(item_id) filter (where is_ok), array_agg(category_id) filter (where is_ok), array_agg(file_id) filter (where is_ok),
      array_agg(item_id) filter (where step = 4 and is_ok), array_agg(category_id) filter (where step = 4 and is_ok),
      array_agg((ts, step, item_id, category_id, hour, file_id)::dwd.behavior_duplicate) filter (where not is_ok)
    from compared
    group by user_id;
  end loop;

  perform etl.report(loaded => sum(event_count + coalesce(cardinality(duplicates), 0)), deleted => v_removed)
  from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to;
end $$;
comment on procedure dwd.build_behavior_trail is 'Orders each user''s events of a day, sets duplicates apart and finds the sessions.';

select etl.register_task(
  code => 'DWD_USER_BEHAVIOR_DI', pipeline => 'behavior', layer => 'DWD', window_days => 1, aliases => '{DWD_BEHAVIOR_TRAIL}',
  procedure => 'dwd.build_behavior_trail', target => 'dwd.dwd_behavior_trail', other_targets => '{dwd.dwd_user_behavior_di,dwd.dwd_behavior_session}',
  depends_on => '{ODS_USER_BEHAVIOR_DI,dwd.cfg_behavior_session}');
