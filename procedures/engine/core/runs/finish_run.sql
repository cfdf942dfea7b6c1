-- Ends the running window as a success: its checks, marks, cursor, record and follow-up work commit with its rows.
create or replace function meta.finish_run(
  p_fetched tstzrange default null, p_leftover text[] default null, p_keys text[] default null,
  p_note text default null, p_is_partial boolean default false, p_is_problem boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_window tstzmultirange := coalesce(v_run.rebuilds, tstzmultirange(v_run.span));
  v_version text := case when v_task.procedure is not null then meta.procedure_version(v_task.procedure) end;
begin
  perform meta.call_hooks('before_finish', v_run);
  if v_run.loaded_count >= 500 then
    perform meta.refresh_statistics(v_run, v_task);
  end if;
  if v_task.grain <> 'source' and (v_run.changed is null or v_run.rebuilds is not null) then
    perform meta.mark_readers(v_run.task_code, v_run.site_id, p_span => v_window, p_keys => v_run.keys);
  end if;
  if cardinality(p_leftover) > 0 or v_task.params <> '{}' and meta.is_overridden(v_task, v_run.request_id) then
    insert into meta.etl_mark (task_code, site_id, keys) values (v_run.task_code, v_run.site_id, p_leftover);
  end if;

  perform meta.lock_site(v_task.pipeline, v_run.site_id);
  if p_fetched is not null then
    perform meta.mark_coverage(v_run, meta.site(v_task.pipeline, v_run.site_id), p_fetched);
  end if;
  perform meta.advance_cursor(v_run, case
    when v_task.is_windowed then v_window
    when v_task.planner is not null then tstzmultirange(coalesce(p_fetched, 'empty'))
    else (select coalesce(range_agg(r), '{}') from unnest(v_run.changed) as r where isfinite(lower(r)) and isfinite(upper(r))) end);

  if v_task.is_windowed and (v_task.depends_on = '{}' or v_task.start_at is not null) then
    -- A task that follows the clock owes a window again if it ran before that had ended.
    perform etl.mark_stale(v_run.task_code, v_run.site_id, lower(unit), upper(unit), not_before => upper(unit))
    from meta.site(v_task.pipeline, v_run.site_id) as s,
      meta.split_windows(v_window * tstzmultirange(tstzrange(meta.window_edge(v_run.started_at, v_task.grain, s, 0), null)), v_task.grain, s, 1) as unit;
  end if;

  if v_run.changed is null and v_task.grain in ('snapshot', 'keys') then
    -- Its open-ended mark stands only for days that a reader has built, so the days that it holds are named too.
    perform meta.mark_held(d, meta.site(v_task.pipeline, v_run.site_id))
    from meta.etl_dependency as d join meta.etl_task_config as t using (task_code)
    where d.source = v_run.task_code and t.is_windowed;
  end if;

  update meta.etl_run set
    status = case when p_is_partial or p_is_problem then 'PARTIAL' else 'SUCC' end, is_problem = p_is_problem and not v_task.optional,
    error = p_note, keys = coalesce(p_keys, case when v_task.grain = 'source' and keys is not null then '{}'::text[] end),
    procedure_version = v_version, finished_at = clock_timestamp()
  where run_id = v_run.run_id;
  -- What River's JobCompleteTx does, whose statement takes a quarter of an empty window's time to plan.
  update river.river_job set state = 'completed', finalized_at = now() where id = v_run.job_id and state::text = 'running';
  perform set_config('strata.run_id', '', true);

  perform meta.release_runs(v_task, v_run.site_id);
  perform meta.plan(v_task.pipeline, v_run.site_id);
end $$;
