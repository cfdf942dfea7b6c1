-- Opens an incident if a verification found wrong rows in derived tables. The API changing its past is routine.
create or replace function meta.report_repairs(p_request meta.etl_request, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.open_incident(p_request.pipeline, p_site_id, 'difference', 'verification', null,
    format('request %s found and repaired %s wrong rows in %s: see etl.differences',
      p_request.request_id, count(*), string_agg(distinct d.table_name, ', ')))
  from meta.etl_difference as d
  join meta.transforms using (task_code)
  where d.request_id = p_request.request_id and d.site_id = p_site_id and not d.was_stale
  having count(*) > 0;
end $$;
