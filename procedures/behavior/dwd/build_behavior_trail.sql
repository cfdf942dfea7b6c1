create or replace procedure dwd.build_behavior_trail(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_removed bigint;
begin
  -- No file lands or is withdrawn between this read and the check that counts it.
  lock table ods.ods_behavior_file_day in share mode;

  with removed as (
    delete from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to returning event_count, duplicates
  )
  select sum(event_count + coalesce(cardinality(duplicates), 0)) into v_removed from removed;

  for n in 0 .. p_to - p_from - 1 loop
    call dwd.add_behavior_trails(p_from + n);
  end loop;

  -- The run counts events, which dwd.dwd_user_behavior_di shows, and not the rows that store them.
  perform etl.report(loaded => sum(event_count + coalesce(cardinality(duplicates), 0)), deleted => v_removed)
  from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to;
end $$;
comment on procedure dwd.build_behavior_trail is 'Replaces the users'' trails of the given days.';

select etl.register_task(
  code => 'DWD_USER_BEHAVIOR_DI', pipeline => 'behavior', layer => 'DWD', window_days => 1,
  aliases => '{DWD_BEHAVIOR_TRAIL}', procedure => 'dwd.build_behavior_trail', target => 'dwd.dwd_behavior_trail',
  other_targets => '{dwd.dwd_user_behavior_di,dwd.dwd_behavior_session}',
  depends_on => '{ODS_USER_BEHAVIOR_DI,dwd.cfg_behavior_session}');
