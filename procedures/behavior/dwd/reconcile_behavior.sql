-- A plan for the given day locks only that day's partitions, where a reusable one would lock them all.
create or replace function dwd.reconcile_behavior(p_from date, p_to date)
returns table (dt date, file_rows bigint, ods_rows bigint, dwd_rows bigint, duplicate_rows bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_ods record;
  v_has_others boolean;
begin
  for n in 0 .. p_to - p_from - 1 loop
    dt := p_from + n;
    select days || dt as days, first_ts, end_ts into v_ods from ods.behavior_partitions(dt, dt + 1);
    select count(*) into ods_rows from ods.ods_user_behavior_di as o where o.dt = any (v_ods.days);
    select coalesce(sum(d.row_count), 0), bool_or(d.first_ts < v_ods.first_ts or d.last_ts >= v_ods.end_ts) into file_rows, v_has_others
    from ods.ods_behavior_file_day as d where d.dt = any (v_ods.days);

    -- After a change of calendar these partitions also hold other days' events, which neither side counts.
    if v_has_others then
      select ods_rows - count(*), file_rows - count(*) into ods_rows, file_rows
      from ods.ods_user_behavior_di as o where o.dt = any (v_ods.days) and (o.ts < v_ods.first_ts or o.ts >= v_ods.end_ts);
    end if;

    select coalesce(sum(t.event_count + coalesce(cardinality(t.duplicates), 0)), 0), coalesce(sum(cardinality(t.duplicates)), 0)
    into dwd_rows, duplicate_rows
    from dwd.dwd_behavior_trail as t
    where t.dt = p_from + n;
    if greatest(file_rows, ods_rows, dwd_rows) > 0 then
      return next;
    end if;
  end loop;
end $$;
comment on function dwd.reconcile_behavior is 'For each day with events, the rows accepted from files, those in ODS and those in DWD, which must be equal.';
