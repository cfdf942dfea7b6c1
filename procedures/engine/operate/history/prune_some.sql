-- Deletes a share of the bookkeeping that has expired, small enough for a short transaction, and says whether it found
-- any. With nothing to do it reads only the old end of each table.
create or replace function meta.prune_some()
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off set jit = off -- A plan that is cached while a table is tiny would go on reading all of it.
as $$
declare
  c_most_requests constant integer := 100; -- Each takes its runs along.
  c_most_rows constant integer := 2000;
  v_before timestamptz :=
    now() - make_interval(days => (select value from meta.etl_setting where name = 'history_days'));
  v_has_pruned boolean;
begin
  perform meta.hold_off_deploys();
  if not pg_try_advisory_xact_lock(hashtextextended('strata prune', 0)) then
    return false;
  end if;

  -- Where there is no index on the time, the oldest are found by their ids.
  with requests as (
    delete from meta.etl_request where request_id = any (array(
      select request_id from meta.etl_request where finished_at < v_before
      order by finished_at limit c_most_requests for update skip locked))
    returning 1
  ), runs_by_hand as (
    delete from meta.etl_run
    where finished_at < v_before
      and run_id = any (array(select run_id from meta.etl_run where request_id is null limit c_most_rows))
    returning 1
  ), results as (
    delete from meta.etl_check_result
    where checked_at < v_before and not is_open and result_id = any (array(
      select result_id from meta.etl_check_result where not is_open order by result_id limit c_most_rows))
    returning 1
  ), incidents as (
    delete from meta.etl_incident
    where resolved_at < v_before and incident_id = any (array(
      select incident_id from meta.etl_incident where resolved_at is not null order by incident_id limit c_most_rows))
    returning 1
  )
  select exists (table requests union all table runs_by_hand union all table results union all table incidents)
  into v_has_pruned;

  -- As a list, so that each is called whatever the others say.
  return true = any (array[v_has_pruned, meta.prune_fetches(v_before), meta.prune_jobs(c_most_rows)]);
end $$;
