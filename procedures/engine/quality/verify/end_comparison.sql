-- Records how the running window's rows differ from those that meta.begin_comparison copied, and says whether any do.
-- If the run is only a verification, readers are marked for just the differing windows.
create or replace function meta.end_comparison()
-- The time zone is named here so that the site's, which is set below, ends with the call.
returns boolean language plpgsql set search_path = pg_catalog, pg_temp set timezone = 'UTC' as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, v_run.site_id);
  v_table record;
  v_changed tstzmultirange := '{}';
begin
  perform set_config('timezone', v_site.time_zone, true);
  for v_table in select * from meta.compared_tables(v_task) loop
    v_changed := v_changed + meta.record_differences(v_run, v_site, v_table.target, v_table.time_column);
  end loop;

  if v_run.is_trial and v_task.is_windowed and not isempty(v_changed) then
    v_changed := meta.widen(v_changed, v_task.grain, v_site);
    perform meta.mark_readers(v_run.task_code, v_run.site_id, p_span => v_changed);
    -- The later windows of a sequential task build on this one, and those past the request's end will not be verified.
    insert into meta.etl_mark (task_code, site_id, span, only_built)
    select v_run.task_code, v_run.site_id,
      tstzmultirange(tstzrange(greatest(q.window_end, v_run.window_end), null)), true
    from meta.request(v_run.request_id) as q where v_task.sequential and q.window_end is not null;
  end if;
  return not isempty(v_changed);
end $$;
