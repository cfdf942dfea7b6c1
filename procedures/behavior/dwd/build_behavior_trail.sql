create or replace procedure dwd.build_behavior_trail(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_user_ids bigint[] := dwd.changed_ids('user');
begin
  -- No file lands or is withdrawn between this read and the check that counts it.
  lock table ods.ods_behavior_file_day in share mode;

  call dwd.replace_behavior_trails(p_from, p_to, v_user_ids);
  if v_user_ids is null then
    return;
  end if;

  if (select sum(row_count) from ods.ods_behavior_file_day where dt >= p_from and dt < p_to) is not distinct from (
    select sum(event_count + coalesce(cardinality(duplicates), 0))
    from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to)
  then
    perform etl.mark_changed(window_start => p_from, window_end => p_to, keys => etl.changed_keys());
  else -- Other users' events have come or gone since this window was planned, and the check would count them.
    call dwd.replace_behavior_trails(p_from, p_to, null);
  end if;
end $$;
comment on procedure dwd.build_behavior_trail is 'Replaces the trails of the users whose events have changed.';

select etl.register_task(
  code => 'DWD_USER_BEHAVIOR_DI', pipeline => 'behavior', layer => 'DWD', window_days => 1,
  aliases => '{DWD_BEHAVIOR_TRAIL}', procedure => 'dwd.build_behavior_trail', target => 'dwd.dwd_behavior_trail',
  other_targets => '{dwd.dwd_user_behavior_di,dwd.dwd_behavior_session}',
  depends_on => '{ODS_USER_BEHAVIOR_DI,dwd.cfg_behavior_session}',
  reach => '{"ODS_USER_BEHAVIOR_DI": "etl.same_keys"}');
