-- The sites that a request names and its pipeline still has.
create or replace function meta.request_sites(p_request meta.etl_request)
returns bigint[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select site_id from meta.etl_site
    where pipeline = p_request.pipeline and site_id = coalesce(p_request.site_id, site_id)
    order by site_id);
end $$;
