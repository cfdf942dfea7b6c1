-- Has a worker admit a pipeline's new requests and plan one of its sites, once the caller commits.
create or replace function meta.plan_soon(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.add_job('plan', jsonb_build_object('pipeline', p_pipeline, 'site_id', p_site_id), 'plan', 1);
end $$;
