-- Adds to what the running window has said that it changed, if it is a window of that task.
create or replace function meta.note_changed(p_task_code text, p_span tstzmultirange)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
begin
  update meta.etl_run set changed = coalesce(changed, '{}') + p_span
  where run_id = meta.current_run_id() and task_code = p_task_code;
end $$;
