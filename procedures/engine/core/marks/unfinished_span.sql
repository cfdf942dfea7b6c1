create or replace function meta.unfinished_span(p_task_code text, p_site_id bigint)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select coalesce(range_agg(coalesce(rebuilds, tstzmultirange(span))), '{}')
    from meta.etl_run where site_id = p_site_id and task_code = p_task_code and finished_at is null);
end $$;
