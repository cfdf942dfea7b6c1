-- A sort in runs that fit the processor's cache is faster than one in memory: by a tenth, at two million events a day.
create or replace procedure dwd.add_behavior_trails(p_day date, p_user_ids bigint[] default null)
language plpgsql set search_path = '' set work_mem = '8MB' as $$
declare
  c_quarter_hour constant integer := 900;
  v_gap_seconds integer := coalesce((select gap_minutes from dwd.cfg_behavior_session), 30) * 60;
  v_time_zone text := (select time_zone from etl.sites where pipeline = 'behavior');
  v_ods record := ods.behavior_partitions(p_day, p_day + 1);
  v_first_quarter bigint := floor(v_ods.first_ts::numeric / c_quarter_hour) * c_quarter_hour;
  v_hour_of_quarter smallint[];
begin
  if v_ods.days = '{}' then
    return;
  end if;
  perform etl.add_partitions('dwd.dwd_behavior_trail', array[p_day]);

  -- Every zone's hours start on a quarter of an hour. Looking that up is cheaper than converting each event's time.
  v_hour_of_quarter := array(
    select extract(hour from to_timestamp(ts) at time zone v_time_zone)
    from generate_series(v_first_quarter, v_ods.end_ts, c_quarter_hour) as ts
    order by ts);

  insert into dwd.dwd_behavior_trail (
    user_id, dt, event_count, session_starts, times, steps, hours, item_ids, category_ids, file_ids,
    bought_item_ids, bought_category_ids, duplicates)
  with events as (
    select user_id, ts, item_id, category_id, file_id,
      case behavior_type
        when 'pv' then 1::smallint when 'cart' then 2::smallint when 'fav' then 3::smallint when 'buy' then 4::smallint
      end as step
    from ods.ods_user_behavior_di
    where dt = any (v_ods.days) and ts >= v_ods.first_ts and ts < v_ods.end_ts
      and (p_user_ids is null or user_id = any (p_user_ids))
  ), in_order as (
    -- Each event is held against the one before it. A user's first has none, so both comparisons are NULL for it.
    -- Equal calls of lag are computed once, and one lag of four values costs less than a lag of each.
    select user_id, ts, step, item_id, category_id, file_id,
      v_hour_of_quarter[(ts - v_first_quarter) / c_quarter_hour + 1] as hour,
      (ts - (lag(event) over trail)[1] <= v_gap_seconds) is not true as starts_session,
      (ts = (lag(event) over trail)[1] and event = lag(event) over trail) is true as is_duplicate
    from events, lateral (select array[ts, step, item_id, category_id]) as whole (event)
    -- lag ignores the frame. The default one would compare each row with the next, to find its peers.
    window trail as (partition by user_id order by ts, step, item_id, category_id, file_id rows current row)
  )
  -- The aggregates take the rows in the window's order. An "order by" of their own would sort once more for each.
  select user_id, p_day,
    count(*) filter (where not is_duplicate) as event_count,
    array_agg(ts) filter (where starts_session) as session_starts,
    array_agg(ts) filter (where not is_duplicate) as times,
    array_agg(step) filter (where not is_duplicate) as steps,
    array_agg(hour) filter (where not is_duplicate) as hours,
    array_agg(item_id) filter (where not is_duplicate) as item_ids,
    array_agg(category_id) filter (where not is_duplicate) as category_ids,
    array_agg(file_id) filter (where not is_duplicate) as file_ids,
    array_agg(item_id) filter (where step = 4 and not is_duplicate) as bought_item_ids,
    array_agg(category_id) filter (where step = 4 and not is_duplicate) as bought_category_ids,
    array_agg((ts, step, item_id, category_id, hour, file_id)::dwd.behavior_duplicate)
      filter (where is_duplicate) as duplicates
  from in_order
  group by user_id;
end $$;
comment on procedure dwd.add_behavior_trails is
  'Adds a row for each user with events on a day, or for some of them: it orders the events, sets duplicates apart '
  'and finds the sessions.';
