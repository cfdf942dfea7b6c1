create or replace procedure etl.apply_scd2(
  target regclass, history regclass, key_column text, time_column text, site_id bigint default 0,
  keys text[] default null, deleted_column text default null, order_column text default null
)
language plpgsql set search_path = '' as $$
declare
  v_has_sites boolean := site_id <> 0 or meta.column_type(history, 'site_id') is not null;
  v_task meta.etl_task_config;
  v_columns text[];
  v_filter text;
begin
  perform meta.check_target(target, array[key_column, 'valid_from', 'valid_to', 'is_current'], v_has_sites);
  perform meta.check_target(history, array[key_column, time_column, deleted_column, order_column], v_has_sites);

  v_columns := key_column || array(
    select a.attname::text from pg_attribute a
    where a.attrelid = target and a.attnum > 0 and a.attgenerated = ''
      and meta.column_type(history, a.attname) is not null
      and a.attname not in (key_column, time_column, 'site_id', 'observed_at', 'valid_from', 'valid_to', 'is_current')
      and a.attname is distinct from order_column
    order by a.attnum);

  -- The running task or, in a call by hand, the one that has the target.
  select t.* into v_task from meta.etl_task_config t
  where t.task_code = (meta.current_run()).task_code or target in (select to_regclass(name) from unnest(t.targets) name)
  order by t.task_code = (meta.current_run()).task_code desc limit 1;

  v_filter := concat_ws(' and ',
    format('h.%I is not null', key_column),
    case when v_has_sites then 'h.site_id = $1' end,
    case when keys is not null
      then format('h.%I = any ($2::%s[])', key_column, meta.column_type(history, key_column)) end);

  perform meta.publish_versions(v_task.task_code, target,
    meta.history_sql(target, history, v_columns, v_filter, deleted_column, order_column,
      p_time => meta.history_time_sql(target, history, key_column, time_column, v_task.pipeline, site_id)),
    v_columns, null, site_id, case when keys is not null then array(select distinct unnest(keys)) end);
end $$;

comment on procedure etl.apply_scd2 is
  'Makes target the SCD2 versions of a table or view with a row per key and time, for some keys or (NULL) all, '
  'and marks its readers. The columns that both have are tracked.';
