-- The tasks whose tables verify_tables names, with or without their schema, or by task.
-- All of the pipeline's if it names none.
create or replace function meta.verified_tasks(p_pipeline text, p_params jsonb)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_names text[] := array_remove(regexp_split_to_array(lower(p_params ->> 'verify_tables'), '[\s,]+'), '');
  v_name text;
  v_found text[];
  v_tasks text[] := '{}';
begin
  if coalesce(v_names, '{}') = '{}' then
    return array(select task_code from meta.etl_task_config where pipeline = p_pipeline);
  end if;
  foreach v_name in array v_names loop
    v_found := array(
      select t.task_code from meta.etl_task_config as t, unnest(t.targets) as target
      where t.pipeline = p_pipeline
        and (v_name in (target, split_part(target, '.', 2)) or upper(v_name) in (t.task_code, t.task_group)));
    if v_found = '{}' then
      perform meta.check_name('table to verify', v_name, array(
        select unnest(targets) from meta.etl_task_config where pipeline = p_pipeline));
    end if;
    v_tasks := v_tasks || v_found;
  end loop;
  return v_tasks;
end $$;
