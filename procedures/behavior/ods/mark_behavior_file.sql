-- The keys say whose trails and which items a file's events bear on, so that a few late ones redo only those.
create or replace procedure ods.mark_behavior_file(p_file_id integer)
language plpgsql set search_path = '' as $$
declare
  c_most_listed constant integer := 10000; -- events of one file, beginning with its smallest days
  v_built tstzmultirange := etl.covered('DWD_USER_BEHAVIOR_DI');
  v_day record;
  v_keys text[];
begin
  for v_day in
    select d.dt,
      etl.business_day(to_timestamp(d.first_ts), s.time_zone, s.day_start) as first_day,
      etl.business_day(to_timestamp(d.last_ts), s.time_zone, s.day_start) as last_day,
      v_built @> to_timestamp(d.first_ts) as is_late,
      sum(d.row_count) over (order by d.row_count, d.dt) <= c_most_listed as is_small
    from ods.ods_behavior_file_day as d, etl.sites as s
    where d.file_id = p_file_id and s.pipeline = 'behavior'
  loop
    v_keys := null;
    if v_day.is_late and v_day.is_small then
      v_keys := array(
        select distinct unnest(array['user:' || user_id, 'item:' || item_id])
        from ods.ods_user_behavior_di where dt = v_day.dt and file_id = p_file_id);
    end if;
    perform etl.mark_changed('ODS_USER_BEHAVIOR_DI', 0, v_day.first_day, v_day.last_day + 1, v_keys);
  end loop;
end $$;
comment on procedure ods.mark_behavior_file is
  'Makes the days on which a file has events stale: for a few late events, only their users and items.';
