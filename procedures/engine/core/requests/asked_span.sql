-- The windows of a task that an unfinished request has asked for at a site: all, if it names no time.
create or replace function meta.asked_span(p_request_id bigint, p_task meta.etl_task_config, p_site_id bigint)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select meta.widen(range_agg(span), p_task.grain, meta.site(p_task.pipeline, p_site_id))
    from meta.etl_request_site where request_id = p_request_id and site_id = p_site_id);
end $$;
