-- A check with an interval runs when that has passed.
-- While it fails, or if checks are all that a request asks for, it runs once a request.
create or replace function meta.is_check_due(p_check meta.etl_check, p_run meta.etl_run)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_last meta.etl_check_result;
begin
  select * into v_last from meta.etl_check_result
  where check_name = p_check.check_name and site_id = p_run.site_id order by checked_at desc limit 1;
  if not found or p_run.request_id is null then
    return true;
  end if;
  return v_last.request_id is distinct from p_run.request_id and (
    v_last.is_open
    or v_last.checked_at < now() - p_check.every
    or meta.only_checks((meta.request(p_run.request_id)).tasks));
end $$;
