-- Refuses a declaration that could only fail later, in a worker.
create or replace function meta.check_task(p_task meta.etl_task_config)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_call text := p_task.procedure || meta.argument_types(p_task.grain);
  v_name text;
begin
  if v_call is not null
    and not exists (select from pg_catalog.pg_proc where oid = to_regprocedure(v_call) and prokind = 'p')
  then
    raise exception 'the task % has the grain %, so it needs the procedure %, named with its schema',
      p_task.task_code, p_task.grain, v_call
      using errcode = 'undefined_function';
  end if;
  select name into v_name from unnest(p_task.targets) as name where to_regclass(name) is null;
  if found then
    raise exception 'the target % of the task % does not exist: create it first, or forget the task with etl.drop_task',
      v_name, p_task.task_code
      using errcode = 'undefined_table';
  end if;
  -- Another task's rebuild would empty the table.
  if p_task.kind in ('copy', 'history') then
    select task_code into v_name from meta.task_targets
    where table_oid = to_regclass(p_task.targets[1]) and task_code <> p_task.task_code;
    if found then
      raise exception '% is a %, so the task % cannot fill it too', p_task.targets[1], p_task.kind, v_name
        using errcode = 'duplicate_object';
    end if;
  end if;
  perform meta.check_name('key in the reach of ' || p_task.task_code, name, p_task.depends_on)
  from jsonb_object_keys(p_task.reach) as name;
  select value #>> '{}' into v_name from jsonb_each(p_task.reach)
  where jsonb_typeof(value) <> 'number' and to_regprocedure((value #>> '{}') || '(bigint, date, date, text[])') is null;
  if found then
    raise exception 'the reach of the task % needs a number of days, or the function %(bigint, date, date, text[])',
      p_task.task_code, v_name
      using errcode = 'undefined_function';
  end if;
end $$;
