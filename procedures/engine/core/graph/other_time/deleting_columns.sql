-- The date or time columns by which a task's code deletes the rows of its window from a table.
create or replace function meta.deleting_columns(p_task meta.etl_task_config, p_table regclass)
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_name text := (select meta.regexp_for(relname) from pg_class where oid = p_table);
  -- What follows "select" is about another table.
  v_deletes text := (
    select string_agg(regexp_replace(rest[1], '\mselect\M.*', '', 'i'), ';')
    from regexp_matches(meta.code_text(p_task.task_code),
      format('\mdelete\s+from\s+(?:only\s+)?(?:[^\s.]+\.)?"?%s\M([^;]*)', v_name), 'gi') as rest);
begin
  return query
  select name from meta.time_columns(p_table) as name where v_deletes ~* meta.window_pattern(p_task, name, 'start');
end $$;
