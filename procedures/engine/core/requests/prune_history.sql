create or replace function etl.prune_history()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  -- A bounded share each time, since this runs inside a window.
  c_most_requests constant integer := 200;
  c_most_results constant integer := 500;
  v_before timestamptz :=
    now() - make_interval(days => (select value from meta.etl_setting where name = 'history_days'));
begin
  delete from meta.etl_request where request_id in (
    select request_id from meta.etl_request
    where finished_at < v_before
    order by finished_at limit c_most_requests
    for update skip locked);

  -- The oldest are found by their ids, so that young results are not all read only to be kept.
  delete from meta.etl_check_result where result_id in (
    select result_id from meta.etl_check_result
    where result_id in (
        select result_id from meta.etl_check_result where not is_open order by result_id limit c_most_results)
      and checked_at < v_before
    for update skip locked);
end $$;
comment on function etl.prune_history is
  'Deletes requests, with their runs, and check results that ended more than history_days (meta.etl_setting) ago.';
