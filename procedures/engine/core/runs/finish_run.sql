-- Ends the running window as a success: its checks, marks, cursor, record and follow-up work commit with its rows.
-- The arguments are what a step in Go has to add; window.Outcome describes them.
create or replace function meta.finish_run(
  p_fetched tstzrange default null, p_leftover text[] default null, p_keys text[] default null,
  p_note text default null, p_is_partial boolean default false, p_is_problem boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- For all that it calls: planning those statements takes longer than running.
as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, v_run.site_id);
  v_version text := meta.note_run_code(v_run, v_task);
  v_has_own_params boolean := meta.has_own_params(v_run, v_task);
  v_watched text[];
begin
  -- A procedure may have said on the run's row that it fails although its rows commit.
  if v_run.is_problem then
    p_is_problem := true;
    p_note := v_run.error;
  end if;

  -- What may take long comes before the site's lock, for which the site's other windows wait.
  perform meta.add_lineage(v_run); -- Before the checks, so that it does not see what they read.
  perform meta.check_window(v_run);
  perform meta.refresh_statistics(v_run, v_task);
  perform meta.report_window(v_run, v_task);
  v_watched := meta.read_own_changes(v_run);
  perform meta.mark_undone(v_run, v_task, v_site, p_leftover, v_has_own_params);

  perform meta.lock_site(v_task.pipeline, v_run.site_id);
  if v_watched <> '{}' and v_run.worker_id is not null then -- A caller's transaction might keep the watch for long.
    perform meta.review_written(v_watched);
  end if;
  perform meta.advance_cursor(v_run, v_task, v_site, p_fetched, v_has_own_params);
  perform meta.mark_days_of_data(v_run, v_task);

  perform meta.record_success(v_run, v_task, v_version, p_keys, p_note, p_is_partial, p_is_problem);
  perform meta.note_outcome(v_run, v_task, p_fetched, p_note, p_is_problem);
  perform meta.complete_job(v_run.job_id);
  perform set_config('strata.run_id', '', true);

  perform meta.release_runs(v_task, v_run.site_id);
  perform meta.advance_site(v_task.pipeline, v_run.site_id);
end $$;
