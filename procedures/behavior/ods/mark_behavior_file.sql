-- The keys say whose trails and which items a file's events bear on, so that a few late ones redo only those.
-- p_listed may give the ids of a day's events, as [{dt, user_ids, item_ids}]. Otherwise they are looked for in ODS.
create or replace procedure ods.mark_behavior_file(p_file_id integer, p_listed jsonb default '[]')
language plpgsql set search_path = '' as $$
declare
  c_most_listed constant integer := 10000; -- events of one file, beginning with its smallest days
  v_built tstzmultirange := etl.covered('DWD_USER_BEHAVIOR_DI');
  v_day record;
  v_keys text[];
begin
  for v_day in
    select d.dt, l.user_ids, l.item_ids,
      etl.business_day(to_timestamp(d.first_ts), s.time_zone, s.day_start) as first_day,
      etl.business_day(to_timestamp(d.last_ts), s.time_zone, s.day_start) as last_day,
      v_built @> to_timestamp(d.first_ts) as is_late,
      sum(d.row_count) over (order by d.row_count, d.dt) <= c_most_listed as is_small
    from ods.ods_behavior_file_day as d
    left join jsonb_to_recordset(p_listed) as l (dt date, user_ids bigint[], item_ids bigint[])
      on l.dt = d.dt and cardinality(l.user_ids) = d.row_count -- Not if it is cut short, or names an erased user.
    cross join etl.sites as s
    where d.file_id = p_file_id and s.pipeline = 'behavior'
  loop
    v_keys := null;
    if v_day.is_late and v_day.is_small then
      v_keys := array(
        select distinct unnest(array['user:' || user_id, 'item:' || item_id])
        from (
          select * from unnest(v_day.user_ids, v_day.item_ids)
          union all
          select user_id, item_id from ods.ods_user_behavior_di
          where v_day.user_ids is null and dt = v_day.dt and file_id = p_file_id) as events (user_id, item_id));
    end if;
    perform etl.mark_changed('ODS_USER_BEHAVIOR_DI', 0, v_day.first_day, v_day.last_day + 1, v_keys);
  end loop;
end $$;
comment on procedure ods.mark_behavior_file is
  'Makes the days on which a file has events stale: for a few late events, only their users and items.';
