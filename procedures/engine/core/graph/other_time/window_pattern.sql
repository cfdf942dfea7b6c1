-- The pattern for code that holds a column against the start or the end of a task's window, as "day >= p_from" does.
create or replace function meta.window_pattern(p_task meta.etl_task_config, p_column text, p_edge text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_after_start constant text := '\m%1$s\M[^,;<>=]{0,60}(>=|\mbetween\M)\s*(\w+\.)?%2$s\M|\m%2$s\s*<=\s*(\w+\.)?"?%1$s\M';
  c_before_end constant text := '\m%1$s\M[^,;<>=]{0,60}(<=?\s*(\w+\.)?%2$s\M|\mbetween\M)|\m%2$s\s*>\s*(\w+\.)?"?%1$s\M';
  v_argument text;
begin
  select proargnames[case p_edge when 'start' then 2 else 3 end] into v_argument
  from pg_proc, parse_ident(p_task.procedure) as name
  where proname = name[2] and pronamespace = to_regnamespace(quote_ident(name[1])) and prokind = 'p';
  return format(case p_edge when 'start' then c_after_start else c_before_end end,
    meta.regexp_for(p_column), meta.regexp_for(v_argument));
end $$;
