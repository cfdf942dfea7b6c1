-- Has a worker plan each site of a request, once the caller commits.
create or replace function meta.plan_soon(p_request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.add_job('plan', jsonb_build_object('pipeline', pipeline, 'site_id', site_id), 'plan', 1)
  from meta.etl_request_site where request_id = p_request_id;
end $$;
