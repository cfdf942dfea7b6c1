-- The next run of a request that can be worked in this transaction, or NULL.
create or replace function meta.next_run(p_request_id bigint)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.admit_here(p_request_id)
  where exists (select from meta.open_requests where request_id = p_request_id and not is_admitted);
  perform meta.plan(pipeline, site_id) from meta.etl_request_site where request_id = p_request_id and is_new
  order by site_id;
  return (select min(run_id) from meta.etl_run
    where request_id = p_request_id and status = 'QUEUED' and job_id is not null);
end $$;
