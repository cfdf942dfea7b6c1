create or replace view dwd.dwd_user_behavior_di as
select e.user_id, e.item_id, e.category_id, dwd.behavior_type(e.funnel_step) as behavior_type, e.ts, e.dt,
  to_timestamp(e.ts) as event_time, e.event_hour,
  extract(isodow from e.dt)::smallint as day_of_week, extract(isodow from e.dt) >= 6 as is_weekend,
  case e.funnel_step when 1 then '浏览' when 2 then '加购' when 3 then '收藏'
    when 4 then '购买' end as behavior_name,
  e.funnel_step, e.session_id, e.session_seq, e.session_dur_sec,
  dwd.behavior_type(e.prev_step) as prev_behavior, dwd.behavior_type(e.next_step) as next_behavior,
  e.quality_flag, f.file_name as source_file, f.landed_at as etl_time
from (
  select s.dt, s.user_id, e.ts, e.funnel_step, e.item_id, e.category_id, e.event_hour, e.file_id,
    s.session_id, e.session_seq::integer, s.session_dur_sec, e.prev_step, e.next_step, 'ok' as quality_flag
  from dwd.dwd_behavior_session as s,
    -- The last two arrays are the steps shifted by one, which gives each event its neighbours without a window.
    unnest(s.times, s.steps, s.item_ids, s.category_ids, s.hours, s.file_ids,
      null::smallint || trim_array(s.steps, 1), s.steps[2:])
    with ordinality as e (
      ts, funnel_step, item_id, category_id, event_hour, file_id, prev_step, next_step, session_seq)
  union all
  select t.dt, t.user_id, d.ts, d.funnel_step, d.item_id, d.category_id, d.event_hour, d.file_id,
    null, null, null, null, null, 'duplicate'
  from dwd.dwd_behavior_trail as t, unnest(t.duplicates) as d
  where t.duplicates is not null
) as e
left join ods.ods_behavior_file as f using (file_id);
comment on view dwd.dwd_user_behavior_di is
  'One row per ODS row, with its session. Of identical rows one is ok, and the others are duplicates that count nowhere.';
comment on column dwd.dwd_user_behavior_di.session_id is
  'The user and the ts of the session''s first event, such as 42-1511568000.';
comment on column dwd.dwd_user_behavior_di.etl_time is 'When the row''s file landed.';
