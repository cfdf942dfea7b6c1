create or replace procedure etl.apply_scd2(
  target regclass, history regclass, key_column text, time_column text, site_id bigint default 0,
  keys text[] default null, deleted_column text default null, order_column text default null,
  is_log boolean default false
)
language plpgsql set search_path = '' as $$
declare
  v_has_sites boolean := site_id <> 0 or meta.column_type(history, 'site_id') is not null;
  v_task meta.etl_task_config;
  v_columns text[];
  v_rows text;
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

  v_rows := meta.history_sql(target, history, v_columns,
    meta.scope_sql(history, key_column, v_has_sites, keys is not null), deleted_column, order_column,
    p_time => meta.history_time_sql(target, history, key_column, time_column, v_task.pipeline, site_id));
  -- Only a log has rows to put in order.
  if is_log is not true and order_column is null then
    perform meta.check_is_log(target, history, v_columns, time_column, v_rows,
      meta.scope_sql(target, key_column, v_has_sites, keys is not null), site_id, keys);
  end if;

  perform meta.publish_versions(v_task.task_code, target, v_rows,
    v_columns, null, site_id, case when keys is not null then array(select distinct unnest(keys)) end);
end $$;

comment on procedure etl.apply_scd2 is
  'Makes target the SCD2 versions of a table or view with a row per key and time, for some keys or (NULL) all, '
  'and marks its readers. The columns that both have are tracked.';
