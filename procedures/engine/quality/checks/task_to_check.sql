-- The task that a check names, by its code or by a table that it fills.
create or replace function meta.task_to_check(p_check_name text, p_task text)
returns meta.etl_task_config language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_codes text[] := array(select task_code from meta.etl_task_config where task_code = upper(p_task));
begin
  if v_codes = '{}' then
    v_codes := array(
      select task_code from meta.task_targets where table_oid = to_regclass(meta.qualified(p_task)) order by 1);
  end if;
  if cardinality(v_codes) > 1 then
    raise exception 'the check % names %, which % fill: name one of these tasks',
      p_check_name, p_task, array_to_string(v_codes, ' and ')
      using errcode = 'invalid_parameter_value';
  elsif v_codes = '{}' and meta.is_deploying() then
    raise exception 'the check % names the task %, which no file declares', p_check_name, p_task
      using errcode = 'undefined_object';
  end if;
  return meta.task(coalesce(v_codes[1], p_task));
end $$;
