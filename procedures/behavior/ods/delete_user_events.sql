create or replace function ods.delete_user_events(p_user_ids bigint[], p_file_id integer default null)
returns bigint language plpgsql set search_path = '' as $$
declare
  v_days date[] := array(
    select distinct dt from ods.ods_behavior_file_day where file_id = coalesce(p_file_id, file_id));
  v_day record;
  v_count bigint := 0;
begin
  for v_day in
    with deleted as (
      delete from ods.ods_user_behavior_di
      where dt = any (v_days) and user_id = any (p_user_ids) and file_id = coalesce(p_file_id, file_id)
      returning dt, file_id, ts
    )
    select d.dt, d.file_id, count(*) as events,
      etl.business_day(to_timestamp(min(d.ts)), s.time_zone, s.day_start) as first_day,
      etl.business_day(to_timestamp(max(d.ts)), s.time_zone, s.day_start) as last_day
    from deleted as d, etl.sites as s
    where s.pipeline = 'behavior'
    group by d.dt, d.file_id, s.time_zone, s.day_start
  loop
    update ods.ods_behavior_file_day set row_count = row_count - v_day.events
    where dt = v_day.dt and file_id = v_day.file_id;
    -- Without keys, which would keep an erased user's id in the engine's tables.
    perform etl.mark_changed('ODS_USER_BEHAVIOR_DI', 0, v_day.first_day, v_day.last_day + 1);
    v_count := v_count + v_day.events;
  end loop;
  delete from ods.ods_behavior_file_day where row_count = 0;
  return v_count;
end $$;
comment on function ods.delete_user_events is
  'Takes some users'' events, of all files or one, out of ODS and out of the counts that it is reconciled with.';
