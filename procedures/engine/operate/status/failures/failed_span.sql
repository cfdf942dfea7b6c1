-- The time that a run leaves undone if it fails. NULL if no later run need redo just that: it has no window, or it
-- only verifies or records one.
create or replace function meta.failed_span(p_run meta.etl_run, p_task meta.etl_task_config)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_run.is_trial or lower_inf(meta.run_window(p_run)) or upper_inf(meta.run_window(p_run)) then
    return null;
  elsif p_task.kind = 'transform' then
    return nullif(meta.run_window(p_run), '{}');
  elsif (select params ->> 'data_source' from meta.etl_request where request_id = p_run.request_id) = 'online' then
    return null;
  end if;
  -- A fetch's window may reach into the future, where the next one does not.
  return nullif(meta.run_window(p_run) * tstzmultirange(tstzrange(null, date_trunc('second', p_run.created_at))), '{}');
end $$;
