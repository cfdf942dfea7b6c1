create or replace view dwd.dwd_behavior_session as
select t.dt, t.user_id, t.user_id || '-' || s.start_ts as session_id, s.start_ts,
  t.times[p.last] - s.start_ts as session_dur_sec, p.last - p.first + 1 as event_count,
  t.times[p.first:p.last] as times, t.steps[p.first:p.last] as steps, t.hours[p.first:p.last] as hours,
  t.item_ids[p.first:p.last] as item_ids, t.category_ids[p.first:p.last] as category_ids,
  t.file_ids[p.first:p.last] as file_ids
from dwd.dwd_behavior_trail as t
-- Each session's start beside that of the next, which is NULL for the last.
cross join unnest(t.session_starts, t.session_starts[2:]) as s (start_ts, next_ts)
-- Where its events lie in the trail's arrays. "offset 0" has that searched once, and not for each column.
cross join lateral (
  select array_position(t.times, s.start_ts), coalesce(array_position(t.times, s.next_ts) - 1, t.event_count)
  offset 0) as p (first, last);
comment on view dwd.dwd_behavior_session is 'One row per session, with its events in order in parallel arrays.';
