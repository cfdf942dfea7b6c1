-- Stores the results that checks gave for a span, and closes the earlier failures that they replace.
-- With no span, a result replaces only those that lie within its own.
create or replace function meta.keep_results(
  p_results meta.etl_check_result[], p_span tstzmultirange, p_site meta.etl_site, p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_replaced bigint[] := array(
    select o.result_id from meta.etl_check_result as o
    where o.is_open and o.site_id = p_site.site_id and exists (
      select from unnest(p_results) as r
      where r.check_name = o.check_name and (o.span <@ r.span or o.span <@ p_span)));
begin
  if v_replaced <> '{}' then
    perform meta.lock_for_check(p_site.pipeline, p_site.site_id);
    update meta.etl_check_result set is_open = false where result_id = any (v_replaced);
  end if;
  insert into meta.etl_check_result (
    check_name, site_id, span, status, is_open, failed_rows, message, sample, run_id, request_id, checked_at)
  select r.check_name, r.site_id, r.span, r.status, r.is_open, r.failed_rows, r.message, r.sample,
    p_run.run_id, p_run.request_id, r.checked_at
  from unnest(p_results) as r join meta.etl_check as c using (check_name);
end $$;
