create or replace function meta.task(p_code text)
returns meta.etl_task_config language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan as $$
declare
  v_task meta.etl_task_config;
begin
  select * into v_task from meta.etl_task_config where task_code = upper(p_code);
  if not found then -- The task of a model, a copy or a history is also known by its table's name.
    select t.* into v_task from meta.etl_task_config as t
    where t.targets = array[meta.qualified(p_code)]
      and (t.kind in ('copy', 'history') or t.task_code in (select task_code from meta.etl_model));
  end if;
  if not found then
    perform meta.check_name('task', p_code, array(select task_code from meta.etl_task_config));
  end if;
  return v_task;
end $$;
