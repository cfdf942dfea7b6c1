-- Whether a transform's run has gone by its request's value for a param, and not by its task's.
create or replace function meta.has_own_params(p_run meta.etl_run, p_task meta.etl_task_config)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_task.kind <> 'transform' then
    return false;
  elsif current_setting('strata.overridden_run_id', true) = p_run.run_id::text then -- Set by etl.param.
    return true;
  elsif p_task.params = '{}' then
    return false;
  end if;
  -- A step in Go has the params without asking.
  return exists (
    select from jsonb_each_text(p_task.params) as p
    where p.value is distinct from meta.run_params(p_run, p_task) ->> p.key);
end $$;
