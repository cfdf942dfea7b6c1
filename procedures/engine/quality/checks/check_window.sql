-- Runs a task's checks on the window that is about to commit, and keeps the results.
create or replace function meta.check_window(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_checks meta.etl_check[];
  v_task meta.etl_task_config;
  v_site meta.etl_site;
  v_check meta.etl_check;
  v_window tstzmultirange;
  v_span tstzmultirange;
  v_results meta.etl_check_result[] := '{}';
begin
  -- Most tasks have no check, and every window comes here.
  if not exists (select from meta.etl_check where enabled and (task_code = p_run.task_code or parent is not null)) then
    return;
  end if;
  v_checks := array(select meta.checks_of(array[p_run.task_code]));
  v_task := meta.task(p_run.task_code);
  v_site := meta.site(v_task.pipeline, p_run.site_id);
  perform meta.check_children(v_task, v_site) where exists (select from meta.etl_check where parent is not null);

  -- A task without windows that changed nothing has nothing new to check.
  if v_task.grain in ('keys', 'none') and p_run.changed = '{}'
    and p_run.loaded_count + p_run.updated_count + p_run.deleted_count = 0
  then
    -- But the parent's window may have left a relationship to this one.
    v_checks := array(select c from unnest(v_checks) as c where c.kind = 'relationships');
  end if;
  if v_checks = '{}' then
    return;
  end if;
  v_window := case when v_task.is_windowed then meta.run_window(p_run)
    else meta.widen(coalesce(nullif(p_run.changed, '{}'), '{(,)}'), 'day', v_site) end;

  foreach v_check in array v_checks loop
    continue when v_check.every is not null and not meta.is_check_due(v_check, p_run);
    continue when v_check.kind = 'relationships'
      and meta.is_catching_up((meta.describe_table(to_regclass(v_check.parent))).producers, v_task, p_run.site_id);
    if v_check.kind = 'unique' and v_check.time_column <> all (v_check.columns) then
      -- Or two windows could commit one key, each unseen by the other.
      perform meta.lock_for_check(v_task.pipeline, p_run.site_id);
    end if;
    v_span := case when meta.follows_windows(v_check, v_task) then v_window else '{(,)}' end;
    v_results := v_results || array(
      select r from unnest(v_span) as span, meta.evaluate_check(v_check, v_task, v_site, span) as r);
  end loop;

  perform meta.block_on_failure(v_checks, v_results);
  perform meta.keep_results(v_results, v_window, v_site, p_run);
end $$;
