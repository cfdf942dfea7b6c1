-- Replaces a failed run by one for each of its hours, days, weeks or months, so that only the bad ones fail.
-- Returns false if it is a single one already, or a rebuild, which is whole or not at all.
create or replace function meta.split_run(p_run meta.etl_run, p_task meta.etl_task_config)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_units tstzrange[];
begin
  if not p_task.is_windowed or p_run.rebuilds is not null then
    return false;
  end if;
  v_units := array(select meta.split_windows(
    coalesce(nullif(p_run.joins, '{}'), tstzmultirange(p_run.span)),
    p_task.grain, meta.site(p_task.pipeline, p_run.site_id), 1));
  if v_units = array[p_run.span] then
    return false;
  end if;
  delete from meta.etl_run where run_id = p_run.run_id;
  insert into meta.etl_run (request_id, task_code, site_id, span, priority, is_trial, joins)
  select p_run.request_id, p_run.task_code, p_run.site_id, unit, p_run.priority, p_run.is_trial, p_run.joins * '{}'
  from unnest(v_units) as unit order by unit desc;
  perform meta.replan_for_others(p_run.task_code, p_run.site_id, p_run.request_id);
  perform meta.release_runs(p_task, p_run.site_id);
  return true;
exception when program_limit_exceeded then
  return false;
end $$;
