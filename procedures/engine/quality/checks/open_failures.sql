-- The failures of a check that still stand at a site within a window, the latest first.
create or replace function meta.open_failures(
  p_check_name text, p_site meta.etl_site, p_start text, p_end text, out total bigint, out failures jsonb)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_pattern text := (
    select case t.grain when 'hour' then 'YYYY-MM-DD HH24:MI' else 'YYYY-MM-DD' end
    from meta.etl_check as c join meta.etl_task_config as t using (task_code)
    where c.check_name = p_check_name);
begin
  select count(*), coalesce(jsonb_agg(jsonb_build_object(
      'window_start', meta.local_text(lower(span) at time zone p_site.time_zone, v_pattern),
      'status', status, 'failed_rows', failed_rows, 'message', message, 'sample', sample) order by span desc), '[]')
  into total, failures
  from meta.etl_check_result
  where is_open and site_id = p_site.site_id and check_name = p_check_name
    and span && meta.parse_window(p_start, p_end, p_site);
end $$;
