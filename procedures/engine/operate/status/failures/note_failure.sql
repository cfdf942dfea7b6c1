-- Keeps a run's failure until later runs have made up for it. p_error is NULL for a run that was given up because
-- another had failed: it takes that one's. The caller holds the site's lock.
create or replace function meta.note_failure(p_run meta.etl_run, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_subject text := coalesce(p_run.queue, p_run.task_code);
  v_span tstzmultirange := meta.failed_span(p_run, meta.task(p_run.task_code));
  -- A killed command's runs fail some time later, by when it may have been run again.
  v_redone tstzmultirange := (
    select range_agg(case when v_span is null or not lower_inf(span) then span end) from meta.etl_run
    where site_id = p_run.site_id and task_code = p_run.task_code and run_id > p_run.run_id
      and finished_at is not null and status = 'SUCC' and not is_trial and request_id <> p_run.request_id
      and not exists (select from meta.transforms where task_code = p_run.task_code));
begin
  if v_redone @> v_span or v_redone is not null and v_span is null then
    return;
  end if;
  v_span := v_span - coalesce(v_redone, '{}');

  perform meta.shorten_failures(p_run, 'failure', v_span);
  insert into meta.etl_failure (task_code, site_id, kind, span, subject, run_id, error)
  values (p_run.task_code, p_run.site_id, 'failure', v_span, v_subject, p_run.run_id, coalesce(p_error, (
    select error from meta.etl_failure
    where site_id = p_run.site_id and task_code = p_run.task_code and failed_at > p_run.created_at limit 1)));
  update meta.etl_failure set error = p_error
  where site_id = p_run.site_id and subject = v_subject and error is null and p_error is not null;
end $$;
