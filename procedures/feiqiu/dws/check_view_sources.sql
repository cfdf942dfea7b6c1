create or replace function dws.check_view_sources(p_view_name text, p_tasks text[])
returns void language plpgsql stable set search_path = '' as $$
declare
  v_valid text[] := array(
    select task_code from etl.tasks where pipeline = 'feiqiu' and layer = 'DWS' and task_code <> 'DWS_MAINTENANCE'
    order by task_code);
  v_unknown text[] := array(select unnest(p_tasks) except select unnest(v_valid) order by 1);
begin
  -- A deploy tries a file again after this error, so the task may be declared by a later file.
  if v_unknown <> '{}' then
    raise exception 'unknown DWS task behind % "%": choose from %', p_view_name, v_unknown[1],
      array_to_string(v_valid, ', ') using errcode = 'invalid_parameter_value';
  end if;
end $$;
comment on function dws.check_view_sources is
  'Refuses a task that DWS_MAINTENANCE does not run after, since the view would silently fall behind it.';
