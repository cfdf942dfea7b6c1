create or replace procedure dwd.replace_behavior_trails(p_from date, p_to date, p_user_ids bigint[])
language plpgsql set search_path = '' as $$
declare
  v_removed bigint;
begin
  with removed as (
    delete from dwd.dwd_behavior_trail
    where dt >= p_from and dt < p_to and (p_user_ids is null or user_id = any (p_user_ids))
    returning event_count, duplicates
  )
  select sum(event_count + coalesce(cardinality(duplicates), 0)) into v_removed from removed;

  for n in 0 .. p_to - p_from - 1 loop
    call dwd.add_behavior_trails(p_from + n, p_user_ids);
  end loop;

  -- The run counts events, which dwd.dwd_user_behavior_di shows, and not the rows that store them.
  perform etl.report(loaded => sum(event_count + coalesce(cardinality(duplicates), 0)), deleted => v_removed)
  from dwd.dwd_behavior_trail
  where dt >= p_from and dt < p_to and (p_user_ids is null or user_id = any (p_user_ids));
end $$;
comment on procedure dwd.replace_behavior_trails is 'Replaces the trails of some users on the given days. NULL is all.';
