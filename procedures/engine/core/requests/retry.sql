create or replace function etl.retry(request_id bigint)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(request_id);
  v_sites bigint[] := meta.request_sites(v_request);
begin
  update meta.etl_request as q set outcome = null, finished_at = null, queue = null, retried_at = clock_timestamp()
  where q.request_id = v_request.request_id and q.outcome in ('failed', 'cancelled');
  if not found then
    raise exception 'the request % has not failed and was not cancelled, so there is nothing to retry',
      v_request.request_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  perform meta.check_needs_no_files(v_request);
  perform meta.requeue_failed_fetches(v_request.request_id);

  if v_sites = '{}' then
    raise exception 'the site of the request % has been dropped', v_request.request_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  perform meta.open_sites(v_request, v_sites, v_request.tasks);
  return v_request.request_id;
end $$;
comment on function etl.retry is
  'Reopens a failed or cancelled request to run what it left undone, and returns its id.';
