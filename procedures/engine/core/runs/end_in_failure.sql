-- Ends a run that is not tried again as it is. Other windows take its place if they may do better.
-- The caller holds the site's lock, and plans next.
create or replace function meta.end_in_failure(
  p_run meta.etl_run, p_task meta.etl_task_config, p_error text, p_kind text, p_check_results jsonb)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_is_broken boolean := meta.is_broken(p_run, p_task, p_kind);
begin
  if not v_is_broken then
    if p_kind = 'duplicate' then
      if meta.join_run(p_run, p_task) then
        return;
      end if;
    end if;
    if meta.split_run(p_run, p_task) then
      return;
    end if;
  end if;

  -- These go first, so that ending this run does not release them.
  perform meta.skip_doomed(p_run, p_task, v_is_broken, p_kind = 'fatal');
  -- A broken task fails once, however many of its windows were under way.
  if v_is_broken and exists (
    select from meta.etl_run
    where request_id = p_run.request_id and task_code = p_run.task_code and site_id = p_run.site_id
      and status = 'FAIL' and is_problem and error = p_error)
  then
    perform meta.give_up(array[p_run.run_id], 'SKIP', p_error);
    return;
  end if;
  perform meta.give_up(array[p_run.run_id], 'FAIL', p_error);
  if p_check_results is not null then
    perform meta.keep_results(array(select jsonb_populate_recordset(null::meta.etl_check_result, p_check_results)),
      null, meta.site(p_task.pipeline, p_run.site_id), p_run);
  end if;
  perform meta.report_failure(r) from meta.etl_run as r where r.run_id = p_run.run_id;
end $$;
