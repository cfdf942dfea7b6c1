create or replace function etl.register_check(
  name text, task text, kind text, blocking boolean default true, target text default null, columns text[] default null,
  min_rows bigint default null, max_rows bigint default null, max_rate numeric default 0, query text default null,
  time_column text default null, every interval default null, severity text default null,
  description text default null, accepted text[] default null, parent text default null,
  parent_columns text[] default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_task meta.etl_task_config := meta.task_to_check(name, task);
  v_check meta.etl_check;
  v_table regclass;
  v_parent regclass := meta.qualified(parent)::regclass;
  v_fault text;
begin
  perform meta.check_name('kind of check', kind,
    '{row_count,null_rate,not_null,unique,accepted_values,relationships,custom_sql}');
  v_table := coalesce(meta.qualified(target)::regclass,
    case when upper(task) <> v_task.task_code then to_regclass(meta.qualified(task)) end, v_task.targets[1]::regclass);
  parent_columns := coalesce(parent_columns, case when parent is not null then
    coalesce((meta.describe_table(v_parent)).key_columns, columns) end);

  v_fault := case
    when kind <> 'custom_sql' and v_table is null then 'needs a target, since its task has none'
    when kind = 'custom_sql' and query is null then 'needs a query that returns the offending rows'
    when kind not in ('row_count', 'custom_sql') and coalesce(cardinality(columns), 0) = 0 then 'needs columns'
    when kind = 'accepted_values' and cardinality(columns) > 1 then 'takes one column'
    when kind = 'accepted_values' and coalesce(array_remove(accepted, null), '{}') = '{}' then 'needs accepted values'
    when kind = 'relationships' and parent is null then 'needs a parent table'
    when kind = 'relationships' and cardinality(parent_columns) <> cardinality(columns)
      then 'needs as many parent_columns as columns'
    when kind <> 'accepted_values' and accepted is not null then 'takes no accepted values'
    when kind <> 'relationships' and parent_columns is not null then 'takes no parent'
    when kind <> 'custom_sql' and query is not null then 'takes no query'
    when kind in ('row_count', 'custom_sql') and columns is not null then 'takes no columns'
    when kind <> 'row_count' and coalesce(min_rows, max_rows) is not null then 'takes neither min_rows nor max_rows'
    when kind <> 'null_rate' and max_rate <> 0 then 'takes no max_rate' end;
  if v_fault is not null then
    raise exception 'the % check % %', kind, name, v_fault using errcode = 'invalid_parameter_value';
  end if;
  if exists (select from meta.etl_check as c where c.check_name = name and c.task_code <> v_task.task_code) then
    raise exception 'the check % belongs to another task: choose another name, or call etl.drop_check first', name
      using errcode = 'duplicate_object';
  end if;
  perform meta.check_column(v_table, c.name) from unnest(columns) as c (name);
  perform meta.check_column(v_parent, c.name) from unnest(parent_columns) as c (name);
  perform meta.check_time_column(v_table, time_column);

  insert into meta.etl_check as c (
    check_name, task_code, kind, blocking, severity,
    target, time_column, columns,
    min_rows, max_rows, max_rate,
    query, every, description,
    accepted, parent, parent_columns)
  values (
    name, v_task.task_code, kind, blocking, coalesce(severity, case when blocking then 'fail' else 'warn' end),
    v_table, time_column, columns,
    case when kind = 'row_count' and max_rows is null then coalesce(min_rows, 1) else min_rows end, max_rows, max_rate,
    rtrim(query, e'; \t\n'), every, description,
    array_remove(accepted, null), v_parent, parent_columns)
  on conflict on constraint etl_check_pkey do update set
    kind = excluded.kind, blocking = excluded.blocking, severity = excluded.severity,
    target = excluded.target, time_column = excluded.time_column, columns = excluded.columns,
    min_rows = excluded.min_rows, max_rows = excluded.max_rows, max_rate = excluded.max_rate,
    query = excluded.query, every = excluded.every, description = excluded.description,
    accepted = excluded.accepted, parent = excluded.parent, parent_columns = excluded.parent_columns
  returning * into v_check;
  perform meta.note_declaration('check', name);

  -- A query that does not parse is refused now, and not in the first window.
  perform meta.query_check(v_check, v_task, meta.site(v_task.pipeline, 0), '(,)', p_is_probe => true);
end $$;
comment on function etl.register_check is
  'Declares a row_count, null_rate, not_null, unique, accepted_values, relationships or custom_sql check that runs '
  'inside each window of a task, named by its code or its table. A blocking one rolls the window back.';
