-- Gives a request that has no site left its outcome. The caller holds its lock.
create or replace function meta.end_request(p_request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update meta.etl_request set finished_at = clock_timestamp(),
    outcome = case
      when exists (select from meta.etl_run where request_id = p_request_id and is_problem) then 'failed'
      else 'succeeded' end
  where request_id = p_request_id and outcome is null;
end $$;
