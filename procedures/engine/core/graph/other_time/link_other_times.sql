-- Notes which of some tasks go by another column of a watched table than its watch does. The days that the watch
-- reports then say nothing about theirs, unless a reach is declared. One that is newly found so is redone.
create or replace function meta.link_other_times(p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_found meta.etl_other_time[] := array(
    select distinct row(t.task_code, w.table_name, time_column.name)::meta.etl_other_time
    from meta.etl_task_config as t
    join meta.etl_dependency as d on d.task_code = t.task_code and d.source = d.table_name and not d.is_found
    join meta.etl_table as w on w.table_name = d.table_name and w.time_column is not null and w.end_column is null
    cross join meta.other_time_columns(t, w) as time_column (name)
    where t.task_code = any (p_tasks) and t.is_windowed and t.procedure is not null
      and not exists (
        select from jsonb_object_keys(t.reach) as name, meta.resolve_dependency(t, name) as r
        where r.table_name = d.table_name));
  v_new text[];
begin
  delete from meta.etl_other_time as o where task_code = any (p_tasks) and o <> all (v_found);
  with added as (
    insert into meta.etl_other_time select * from unnest(v_found) on conflict do nothing returning task_code
  )
  select array_agg(distinct task_code) into v_new from added;
  perform etl.mark_stale(task_code) from unnest(v_new) as task_code;
end $$;
