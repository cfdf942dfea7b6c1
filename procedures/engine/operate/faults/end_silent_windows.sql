-- Ends the transactions of windows whose worker has been cut off while something, such as a proxy, keeps their
-- connections open. They would hold their runs' locks for good. One that is still at work is left until it waits.
create or replace function meta.end_silent_windows()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
declare
  c_silence constant interval := '20 seconds';
  -- A row's xmax is the transaction that has locked it.
  v_lockers xid[] := array(
    select r.xmax from meta.etl_run as r
    where r.status = 'RUNNING' and r.started_at < now() - c_silence and r.worker_id is not null and not exists (
      select from meta.etl_worker as w where w.worker_id = r.worker_id and w.seen_at > now() - c_silence));
begin
  if v_lockers = '{}' then
    return;
  end if;
  perform pg_terminate_backend(pid) from pg_stat_activity
  where backend_xid = any (v_lockers) and wait_event in ('ClientRead', 'ClientWrite')
    and state_change < now() - c_silence;
exception when insufficient_privilege then
  null; -- The worker connects as another role, and must end it when it is back.
end $$;
