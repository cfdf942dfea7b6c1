-- The params of a run: its request's, over its task's. A transform's window outside the one that the request asked for
-- has only its task's.
create or replace function meta.run_params(p_run meta.etl_run, p_task meta.etl_task_config)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_params jsonb := (select params from meta.etl_request where request_id = p_run.request_id);
begin
  if coalesce(v_params, '{}') = '{}' or p_task.is_windowed
    and not meta.run_window(p_run) <@ meta.asked_span(p_run.request_id, p_task, p_run.site_id)
  then
    return p_task.params;
  -- Only a window that was asked for can have kept figures from other params, to be verified against those.
  elsif p_run.is_trial and p_task.kind = 'transform'
    and (not p_task.is_windowed or meta.asked_span(p_run.request_id, p_task, p_run.site_id) = '{(,)}')
  then
    return v_params || p_task.params;
  end if;
  return p_task.params || v_params;
end $$;
