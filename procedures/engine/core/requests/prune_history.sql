create or replace function etl.prune_history()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- A bounded share each time, since this runs inside a window.
  delete from meta.etl_request where request_id in (
    select request_id from meta.etl_request
    where finished_at < now() - make_interval(days => (select value from meta.etl_setting where name = 'history_days'))
    order by finished_at limit 200 for update skip locked);
  delete from meta.etl_check_result where result_id in (
    select result_id from meta.etl_check_result
    where result_id in (select result_id from meta.etl_check_result where not is_open order by result_id limit 500)
      and checked_at < now() - make_interval(days => (select value from meta.etl_setting where name = 'history_days'))
    for update skip locked);
end $$;
comment on function etl.prune_history is 'Deletes requests, with their runs, and check results that ended more than history_days (meta.etl_setting) ago.';
