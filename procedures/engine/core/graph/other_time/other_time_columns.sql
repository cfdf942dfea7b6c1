-- The date or time columns of a dependency's table by which a task's code picks the rows of its window, provided that
-- it compares the reported column with nothing. A delete is passed over, since that is about the task's own table.
create or replace function meta.other_time_columns(p_task meta.etl_task_config, p_dependency meta.etl_dependency)
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_compared constant text := '\m%1$s\M[^,;]{0,60}([<>]|\mbetween\M)|[<>]=?\s*(\w+\.)?"?%1$s\M';
  v_reported text := meta.reported_column(p_dependency);
  v_others text[] := array(
    select name from meta.time_columns(meta.find_table(p_dependency.table_name)) as name
    where name is distinct from v_reported);
  v_code text;
begin
  if v_others = '{}' then
    return;
  end if;
  v_code := regexp_replace(meta.code_text(p_task.task_code), '\mdelete\s+from\M[^;]*', '', 'gi');
  if v_code ~* format(c_compared, meta.regexp_for(v_reported)) and v_reported is not null then
    return;
  end if;
  v_code := meta.without_other_tables(v_code, p_dependency);

  -- In a table that reports no days, a column that is only held against the start is the end of a period.
  return query
  select name from unnest(v_others) as name
  where v_code ~* meta.window_pattern(p_task, name, 'start')
    and (v_reported is not null or v_code ~* meta.window_pattern(p_task, name, 'end'));
end $$;
