create or replace function etl.cancel(request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(request_id);
  v_sites bigint[] := array(
    select s.site_id from meta.etl_request_site as s where s.request_id = v_request.request_id order by s.site_id);
  v_site_id bigint;
begin
  foreach v_site_id in array v_sites loop
    perform meta.lock_site(v_request.pipeline, v_site_id);
  end loop;
  update meta.etl_request as q set outcome = 'cancelled', finished_at = clock_timestamp()
  where q.request_id = v_request.request_id and q.outcome is null;
  if not found then
    return;
  end if;
  delete from meta.etl_request_site as s where s.request_id = v_request.request_id;

  -- A run inside its transaction is locked. Its worker learns of this with its next heartbeat, and stops it.
  perform meta.give_up(array(
    select r.run_id from meta.etl_run as r
    where r.request_id = v_request.request_id and r.finished_at is null
    for no key update skip locked),
    'SKIP', 'cancelled');
  perform meta.plan(v_request.pipeline, site_id) from unnest(v_sites) as site_id;
end $$;
comment on function etl.cancel is 'Stops a request. Windows that committed stay, and the rest stay stale.';
