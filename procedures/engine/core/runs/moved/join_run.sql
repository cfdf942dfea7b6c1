-- A window that fails on a duplicate key may have gained a row that another stale window still holds. If two rows have
-- swapped days, neither window can go first. So the run is replaced by one from the first of the request's unfinished
-- windows to the last, which also takes in those that fail in the same way. Any other run is repeated as it is, if
-- another site may hold the row: see meta.lift_stale_rows. Returns false if there is nothing more to try.
create or replace function meta.join_run(p_run meta.etl_run, p_task meta.etl_task_config)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_run.joins is not null then
    return false;
  elsif p_task.is_windowed and p_run.rebuilds is null then
    update meta.etl_run set joins = joins + tstzmultirange(p_run.span), is_trial = is_trial and p_run.is_trial
    where site_id = p_run.site_id and task_code = p_run.task_code and finished_at is null and job_id is null
      and request_id = p_run.request_id and joins <> '{}' and span @> p_run.span;
    if not found then
      insert into meta.etl_run (request_id, task_code, site_id, span, priority, is_trial, joins)
      select p_run.request_id, p_run.task_code, p_run.site_id, range_merge(range_agg(span)), p_run.priority,
        p_run.is_trial, tstzmultirange(p_run.span)
      from meta.unfinished_runs
      where site_id = p_run.site_id and task_code = p_run.task_code and request_id = p_run.request_id;
    end if;
  elsif exists (select from meta.tables_keyed_across_sites(p_task)) then
    insert into meta.etl_run (request_id, task_code, site_id, keys, changes, rebuilds, priority, is_trial, joins)
    values (p_run.request_id, p_run.task_code, p_run.site_id, p_run.keys, p_run.changes, p_run.rebuilds, p_run.priority,
      p_run.is_trial, '{}');
  else
    return false;
  end if;
  delete from meta.etl_run where run_id = p_run.run_id;
  perform meta.replan_for_others(p_run.task_code, p_run.site_id, p_run.request_id);
  perform meta.release_runs(p_task, p_run.site_id);
  return true;
end $$;
