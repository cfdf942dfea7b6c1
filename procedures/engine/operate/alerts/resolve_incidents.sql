-- Resolves a site's incidents that a request has shown to be over.
create or replace function meta.resolve_incidents(p_request meta.etl_request, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (
    select from meta.etl_incident where site_id = p_site_id and pipeline = p_request.pipeline and resolved_at is null)
  then
    return;
  end if;

  update meta.etl_incident as i set resolved_at = clock_timestamp()
  where i.site_id = p_site_id and i.pipeline = p_request.pipeline and i.resolved_at is null and case i.kind
    -- Nothing that shares the incident is left undone, and its task has run since or is gone or disabled.
    when 'failure' then not meta.is_still_failing(i.site_id, i.subject) and ((
      select bool_or(r.task_code = i.task_code and r.finished_at > i.opened_at) and not bool_or(r.is_problem)
      from meta.etl_run as r
      where r.request_id = p_request.request_id and r.site_id = p_site_id and i.subject in (r.task_code, r.queue))
      or not exists (select from meta.etl_task_config as t where t.task_code = i.task_code and t.enabled))
    when 'rejected' then not meta.is_still_failing(i.site_id, i.subject, i.kind)
    -- A verification has found nothing wrong.
    when 'difference' then meta.is_verifying(p_request.processing_mode) and not exists (
      select from meta.etl_difference as d
      where d.request_id = p_request.request_id and d.site_id = p_site_id and not d.was_stale)
  end;
end $$;
