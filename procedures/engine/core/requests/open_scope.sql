-- Opens those sites of a newly admitted request that have work, or ends it if none has. The caller holds its lock.
create or replace function meta.open_scope(p_scope meta.etl_request_scope)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(p_scope.request_id);
  v_busy int8multirange := p_scope.sites
    * meta.sites_with_work(v_request.pipeline, v_request.tasks, v_request.processing_mode, v_request.params);
  v_site_ids bigint[] := '{}';
begin
  if not isempty(v_busy) then
    v_site_ids := array(
      select site_id from meta.etl_site where pipeline = p_scope.pipeline and site_id <@ v_busy order by site_id);
  end if;
  if v_site_ids = '{}' then
    perform meta.end_request(p_scope.request_id);
  else
    perform meta.open_sites(v_request, v_site_ids, v_request.tasks, p_is_admitted => true);
  end if;
end $$;
