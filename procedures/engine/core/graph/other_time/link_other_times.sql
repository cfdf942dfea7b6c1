-- Notes which of some tasks go by another column of a table than its changes are reported by. The days that are
-- reported then say nothing about theirs, unless a reach is declared. One that is newly found so is redone.
-- Left out are tables of periods, those that take their time from a parent, and what is fetched or imported.
create or replace function meta.link_other_times(p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_found meta.etl_other_time[] := array(
    select distinct row(t.task_code, d.table_name, time_column.name)::meta.etl_other_time
    from meta.etl_task_config as t
    join meta.etl_dependency as d on d.task_code = t.task_code and not d.is_found
    join meta.etl_table as x on x.table_name = d.table_name and x.end_column is null
    cross join meta.other_time_columns(t, d) as time_column (name)
    where t.task_code = any (p_tasks) and t.is_windowed and t.procedure is not null
      and not exists (select from meta.etl_watch as w where w.table_name = d.source and w.parent is not null)
      and not exists (select from meta.etl_task_config as s where s.task_code = d.source and s.kind in ('fetch', 'import'))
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
