-- Keeps stale what a successful run has not settled.
create or replace function meta.mark_undone(
  p_run meta.etl_run, p_task meta.etl_task_config, p_site meta.etl_site, p_leftover text[], p_has_own_params boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- Keys that a fetch did not get to.
  if cardinality(p_leftover) > 0 then
    insert into meta.etl_mark (task_code, site_id, keys) values (p_run.task_code, p_run.site_id, p_leftover);
  end if;

  -- What ran with one request's own params, unless that asked for this very window.
  if p_has_own_params and (not p_task.is_windowed or meta.asked_span(p_run.request_id, p_task, p_run.site_id) = '{(,)}')
  then
    insert into meta.etl_mark (task_code, site_id, span, keys)
    values (p_run.task_code, p_run.site_id, meta.run_window(p_run), p_run.keys);
  end if;

  -- A window that ran before it had ended is due again at its end, if no dependency will say that it changed.
  if p_task.is_windowed and meta.follows_clock(p_task) then
    perform etl.mark_stale(p_run.task_code, p_run.site_id, lower(unit), upper(unit), not_before => upper(unit))
    from meta.window_edge(p_run.started_at, p_task.grain, p_site, 0) as unended_from
    cross join meta.split_windows(
      meta.run_window(p_run) * tstzmultirange(tstzrange(unended_from, null)), p_task.grain, p_site, 1) as unit;
  end if;
end $$;
