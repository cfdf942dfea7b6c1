create or replace procedure etl.apply_scd2(
  target regclass, history regclass, key_column text, time_column text, site_id bigint default 0, keys text[] default null,
  deleted_column text default null, order_column text default null
)
language plpgsql set search_path = '' as $$
declare
  v_has_sites boolean := site_id <> 0 or meta.column_type(history, 'site_id') is not null;
  v_task meta.etl_task_config;
  v_site meta.etl_site;
  v_columns text[];
  v_time text := 'h.' || quote_ident(time_column);
begin
  perform meta.check_target(target, array[key_column, 'valid_from', 'valid_to', 'is_current'], v_has_sites);
  perform meta.check_target(history, array[key_column, time_column, deleted_column, order_column], v_has_sites);

  v_columns := key_column || array(
    select a.attname::text from pg_attribute a
    where a.attrelid = target and a.attnum > 0 and a.attgenerated = '' and meta.column_type(history, a.attname) is not null
      and a.attname not in (key_column, time_column, 'site_id', 'observed_at', 'valid_from', 'valid_to', 'is_current')
      and a.attname is distinct from order_column
    order by a.attnum);

  select t.* into v_task from meta.etl_task_config t
  where t.task_code = (meta.current_run()).task_code or target in (select to_regclass(name) from unnest(t.targets) name)
  order by t.task_code = (meta.current_run()).task_code desc limit 1;

  -- A time without a zone is the site's, and a date is the start of that business day.
  if meta.column_type(history, time_column) not like 'timestamp% with time zone' then
    v_site := meta.site(v_task.pipeline, site_id);
    if v_site.time_zone is null then
      raise invalid_parameter_value using
        message = format('%s.%s has no time zone, and no task has the target %s to give it one', history, time_column, target),
        hint = 'Register the task first, or use a timestamptz column.';
    end if;
    v_time := case meta.column_type(history, time_column)
      when 'date' then format('etl.day_start(%s, %L, %L)', v_time, v_site.time_zone, v_site.day_start)
      else format('(%s at time zone %L)', v_time, v_site.time_zone) end;
  end if;

  -- Without an order column, the values settle a tie in time, so that the result does not depend on where rows lie on disk.
  perform meta.publish_versions(v_task.task_code, target,
    format($q$
      select distinct on (h.%1$I, %2$s) coalesce(%2$s, meta.bad_value(h.%1$I::text, %3$L)::timestamptz) as _at, %4$s as _deleted, %5$s
      from %6$s h
      where h.%1$I is not null %7$s %8$s
      order by h.%1$I, %2$s, %9$s _deleted desc, %10$s$q$,
      key_column, v_time, format('a key whose rows in %s all have a %s', history, time_column),
      coalesce('h.' || quote_ident(deleted_column) || '::boolean is true', 'false'),
      (select string_agg(format('h.%I::%s', c, meta.column_type(target, c)), ', ') from unnest(v_columns) c),
      history, case when v_has_sites then 'and h.site_id = $1' end,
      case when keys is not null then format('and h.%I = any ($2::%s[])', key_column, meta.column_type(history, key_column)) end,
      'h.' || quote_ident(order_column) || ' desc nulls last,', meta.column_list(v_columns, 'h.')),
    v_columns, null, site_id, case when keys is not null then array(select distinct unnest(keys)) end);
end $$;

comment on procedure etl.apply_scd2 is
  'Makes target the SCD2 versions of a table or view with a row per key and time, for some keys or (NULL) all, and marks its readers. The columns that both have are tracked.';
