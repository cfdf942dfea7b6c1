-- The time that a task has computed at a site, or is about to.
create or replace function meta.built_span(p_task_code text, p_site_id bigint)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return etl.covered(p_task_code, p_site_id) + (
    select coalesce(range_agg(meta.run_window(r)), '{}')
    from meta.etl_run as r where site_id = p_site_id and task_code = p_task_code and finished_at is null);
end $$;
