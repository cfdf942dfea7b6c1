-- Opens and resolves a site's incidents when a request is through with it. The caller holds the site's lock.
create or replace function meta.review_request(p_request_id bigint, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(p_request_id);
begin
  perform meta.report_failure(r) from meta.etl_run as r
  where r.request_id = p_request_id and r.site_id = p_site_id and r.is_problem and r.status <> 'SKIP';

  perform meta.resolve_incidents(v_request, p_site_id);
  if meta.settle_edits(p_request_id, p_site_id) or meta.is_verifying(v_request.processing_mode) then
    perform meta.report_repairs(v_request, p_site_id);
  end if;
  perform meta.review_checks(v_request.pipeline, p_site_id);
end $$;
