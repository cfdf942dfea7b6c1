-- Has a pipeline's unfinished requests admitted once more, which fits the models to a table's new columns before they
-- run. It takes the sites' locks, so it is the last thing that a run does.
create or replace function meta.admit_again(p_pipeline text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_site_ids bigint[] := array(
    select distinct site_id from meta.etl_request_site where pipeline = p_pipeline order by site_id);
begin
  perform meta.lock_site(p_pipeline, site_id) from unnest(v_site_ids) as site_id;
  update meta.etl_request_site set is_admitted = false, is_new = true
  where pipeline = p_pipeline and site_id = any (v_site_ids);
  perform meta.plan_soon(p_pipeline, site_id) from unnest(v_site_ids) as site_id;
end $$;
