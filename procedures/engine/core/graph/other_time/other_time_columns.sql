-- The date or time columns of a watched table that a task's code compares with the start of its window, provided that
-- it compares the watch's time column with nothing. A delete is passed over, since that is about the task's own table.
create or replace function meta.other_time_columns(p_task meta.etl_task_config, p_table meta.etl_table)
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_not_in_a_word constant text := '\W'; -- In a name, it would have a meaning in a pattern.
  v_others text[] := array(
    select attname from pg_attribute
    where attrelid = meta.find_table(p_table.table_name) and attnum > 0 and attname <> p_table.time_column
      and atttypid = any ('{date,timestamp,timestamptz}'::regtype[]));
  v_code text;
  v_from text;
begin
  if v_others = '{}' then
    return;
  end if;
  select regexp_replace(string_agg(definition, ';'), '--[^\n]*|\mdelete\s+from\M[^;]*', '', 'gi') into v_code
  from meta.etl_task_code, meta.definitions_of(name) where task_code = p_task.task_code;
  select regexp_replace(proargnames[2], c_not_in_a_word, '.', 'g') into v_from
  from pg_proc, parse_ident(p_task.procedure) as name
  where proname = name[2] and pronamespace = to_regnamespace(quote_ident(name[1])) and prokind = 'p';

  if v_code !~* format('\m%1$s\M[^,;]{0,60}([<>]|\mbetween\M)|[<>]=?\s*(\w+\.)?"?%1$s\M',
    regexp_replace(p_table.time_column, c_not_in_a_word, '.', 'g'))
  then
    return query
    select name from unnest(v_others) as name
    where v_code ~* format('\m%1$s\M[^,;<>=]{0,60}(>=|\mbetween\M)\s*(\w+\.)?%2$s\M|\m%2$s\s*<=\s*(\w+\.)?"?%1$s\M',
      regexp_replace(name, c_not_in_a_word, '.', 'g'), v_from);
  end if;
end $$;
