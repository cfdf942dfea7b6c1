-- Ends a request's work on one site, and the request with its last site.
create or replace function meta.close_request(p_request_id bigint, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request;
begin
  perform meta.review_request(p_request_id, p_site_id);
  -- Of two sites that end at once, the second waits here, and so sees that it is the last.
  perform from meta.etl_request where request_id = p_request_id for no key update;
  delete from meta.etl_request_site where request_id = p_request_id and site_id = p_site_id;
  perform meta.reopen_for_reads(p_request_id);
  perform meta.reopen_sites(p_request_id);

  update meta.etl_request set finished_at = clock_timestamp(),
    outcome = case
      when exists (select from meta.etl_run where request_id = p_request_id and is_problem) then 'failed'
      else 'succeeded' end
  where request_id = p_request_id and outcome is null
    and not exists (select from meta.etl_request_site where request_id = p_request_id)
  returning * into v_request;
  if found then
    perform meta.call_hooks('request_closed', v_request);
  end if;
end $$;
