-- Ends as much of a task's failures as a successful run makes up for, and with the last of them their incident.
create or replace function meta.settle_failures(p_run meta.etl_run, p_task meta.etl_task_config, p_fetched tstzrange)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_subjects text[] := array(
    select distinct subject from meta.etl_failure
    where site_id = p_run.site_id and task_code = p_run.task_code and kind = 'failure');
begin
  if v_subjects = '{}' then
    return;
  end if;
  perform meta.shorten_failures(p_run, 'failure', meta.done_span(p_run, p_task, p_fetched));
  -- Another file or batch of keys of the same request does not make up for the one that failed.
  delete from meta.etl_failure
  where site_id = p_run.site_id and task_code = p_run.task_code and kind = 'failure'
    and span is null and failed_at < p_run.created_at;

  update meta.etl_incident as i set resolved_at = clock_timestamp()
  where site_id = p_run.site_id and pipeline = p_task.pipeline and kind = 'failure' and subject = any (v_subjects)
    and resolved_at is null and not meta.is_still_failing(i.site_id, i.subject);
end $$;
