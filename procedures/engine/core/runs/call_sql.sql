-- The statement that calls a task's procedure with the arguments of its grain.
-- $1 is the site and $2 the keys. The window's bounds are $3 and $4 as moments, and $5 and $6 as days.
create or replace function meta.call_sql(p_task meta.etl_task_config)
returns text language sql stable as $$
  select format('call %s(%s)', p_task.procedure, case
    when p_task.grain = 'keys' then '$1, $2'
    when p_task.grain = 'hour' then '$1, $3, $4'
    when p_task.is_windowed then '$1, $5, $6'
    else '$1' end)
$$;
