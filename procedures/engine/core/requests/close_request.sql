-- Ends a request's work on one site. With its last site the request ends, unless its runs have left it more to do.
create or replace function meta.close_request(p_request_id bigint, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request;
begin
  perform meta.review_request(p_request_id, p_site_id);
  -- Of two sites that end at once, the second waits here, and so sees that it is the last.
  select * into v_request from meta.etl_request where request_id = p_request_id for no key update;
  delete from meta.etl_request_site where request_id = p_request_id and site_id = p_site_id;
  if v_request.outcome is not null or exists (select from meta.etl_request_site where request_id = p_request_id) then
    return;
  end if;

  perform meta.open_sites(v_request, site_ids, tasks) from meta.work_for_reads(v_request);
  if not found then
    perform meta.open_sites(v_request, site_ids, tasks) from meta.work_at_other_sites(v_request);
  end if;
  if not found then
    perform meta.end_request(p_request_id);
  end if;
end $$;
