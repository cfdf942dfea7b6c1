create or replace function etl.cancel(request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(request_id);
  v_sites bigint[] := array(
    select s.site_id from meta.etl_request_site as s where s.request_id = v_request.request_id order by s.site_id);
  -- An older snapshot cannot plan beside busy workers. The rest is then left to their recovery, a second later.
  v_plans_here boolean := current_setting('transaction_isolation') = 'read committed'
    or not exists (select from etl.workers where is_alive);
begin
  perform meta.lock_site(v_request.pipeline, site_id) from unnest(v_sites) as site_id where v_plans_here;
  update meta.etl_request as q set outcome = 'cancelled', finished_at = clock_timestamp()
  where q.request_id = v_request.request_id and q.outcome is null;
  if found and v_plans_here then
    perform meta.drop_cancelled(v_request.pipeline, site_id), meta.plan(v_request.pipeline, site_id)
    from unnest(v_sites) as site_id;
  end if;
  delete from meta.etl_request_scope as c where c.request_id = v_request.request_id;
end $$;
comment on function etl.cancel is 'Stops a request. Windows that committed stay, and the rest stay stale.';
