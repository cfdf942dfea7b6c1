-- Forgets the edits that a request has verified at a site, and says whether there were any.
create or replace function meta.settle_edits(p_request_id bigint, p_site_id bigint)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from meta.etl_edit as e
  where request_id = p_request_id and site_id = p_site_id and not exists (
    select from meta.etl_run
    where request_id = p_request_id and site_id = p_site_id and task_code = e.task_code and status <> 'SUCC');
  return found;
end $$;
