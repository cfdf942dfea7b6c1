-- Keeps the fact that a run has rejected every record, or ends as much of an earlier such run as this one makes up for.
create or replace function meta.note_rejects(p_run meta.etl_run, p_task meta.etl_task_config, p_fetched tstzrange)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_accepted bigint := meta.accepted_count(p_run, p_task);
  v_span tstzmultirange := meta.failed_span(p_run, p_task);
  v_earlier_count bigint := (
    select max(rejected_count) from meta.etl_failure
    where site_id = p_run.site_id and task_code = p_run.task_code and kind = 'rejected' and span is null);
begin
  if p_run.error_count > 0 and v_accepted <= 0 then
    perform meta.shorten_failures(p_run, 'rejected', v_span);
    insert into meta.etl_failure (task_code, site_id, kind, span, subject, run_id, rejected_count)
    values (p_run.task_code, p_run.site_id, 'rejected', v_span, p_run.task_code, p_run.run_id,
      greatest(p_run.error_count, v_earlier_count));
    perform meta.open_incident(p_task.pipeline, p_run.site_id, 'rejected', p_run.task_code, p_run.task_code,
      meta.describe_run(p_run) || ': every record of a load was set aside')
    where p_run.task_code in (select task_code from meta.needed_tasks);
    return;
  end if;

  perform meta.shorten_failures(p_run, 'rejected', meta.done_span(p_run, p_task, p_fetched));
  delete from meta.etl_failure as f
  where site_id = p_run.site_id and task_code = p_run.task_code and kind = 'rejected' and span is null
    and failed_at < p_run.created_at and case
      when p_task.kind = 'import' then v_accepted > 0
      -- It reads only what has changed. So some of those records must have been mended, or as many have passed.
      when p_task.grain = 'keys' and p_task.kind = 'transform' then v_accepted >= f.rejected_count
        or f.rejected_count > (
          select count(distinct r.record_key) from meta.etl_reject as r
          where r.task_code = f.task_code and r.site_id = f.site_id and not r.superseded)
      else true end;
end $$;
