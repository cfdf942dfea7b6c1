-- Opens and resolves a site's incidents when a request is through with it. The caller holds the site's lock.
create or replace function meta.review_request(p_request_id bigint, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(p_request_id);
begin
  perform meta.report_failure(r) from meta.etl_run as r
  where r.request_id = p_request_id and r.site_id = p_site_id and r.is_problem and r.status <> 'SKIP';

  if exists (select from meta.etl_incident where site_id = p_site_id and pipeline = v_request.pipeline and resolved_at is null) then
    update meta.etl_incident as i set resolved_at = clock_timestamp()
    where i.site_id = p_site_id and i.pipeline = v_request.pipeline and i.resolved_at is null and case i.kind
      when 'failure' then (
        select bool_or(r.task_code = i.task_code and r.finished_at > i.opened_at) and not bool_or(r.is_problem)
        from meta.etl_run as r where r.request_id = p_request_id and r.site_id = p_site_id and i.subject in (r.task_code, r.queue))
        or not exists (select from meta.etl_task_config as t where t.task_code = i.task_code and t.enabled)
      when 'difference' then meta.is_verifying(v_request.processing_mode) and not exists (
        select from meta.etl_difference as d where d.request_id = p_request_id and d.site_id = p_site_id and not d.was_stale) end;
  end if;

  if meta.is_verifying(v_request.processing_mode) then
    -- The API changing its past is routine. A derived table that is wrong is not.
    perform meta.open_incident(v_request.pipeline, p_site_id, 'difference', 'verification', null,
      format('request %s found and repaired %s wrong rows in %s: see etl.differences', p_request_id, count(*), string_agg(distinct d.table_name, ', ')))
    from meta.etl_difference as d join meta.transforms using (task_code)
    where d.request_id = p_request_id and d.site_id = p_site_id and not d.was_stale having count(*) > 0;
  end if;
  perform meta.review_checks(v_request.pipeline, p_site_id);
end $$;
