-- Takes cancelled requests off a site, and ends their runs. The caller holds the site's lock, and plans next.
create or replace function meta.drop_cancelled(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request_id bigint;
begin
  for v_request_id in
    delete from meta.etl_request_site as s using meta.etl_request as q
    where s.pipeline = p_pipeline and s.site_id = p_site_id and q.request_id = s.request_id and q.outcome = 'cancelled'
    returning s.request_id
  loop
    -- A run inside its transaction is locked. Its worker learns of this with its next heartbeat, and stops it.
    perform meta.give_up(array(
      select run_id from meta.etl_run
      where request_id = v_request_id and site_id = p_site_id and finished_at is null
      for no key update skip locked),
      'SKIP', 'cancelled');
  end loop;
end $$;
