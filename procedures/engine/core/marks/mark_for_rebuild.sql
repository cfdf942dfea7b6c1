-- Has a site's transforms emptied and computed anew, as far as they have run there or are about to.
create or replace function meta.mark_for_rebuild(p_pipeline text, p_site_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_mark (task_code, site_id, is_rebuild)
  select task_code, p_site_id, true
  from meta.transforms
  where pipeline = p_pipeline and task_code in (
    select task_code from meta.etl_cursor where site_id = p_site_id
    union all
    select task_code from meta.etl_run where site_id = p_site_id and finished_at is null)
$$;
