create or replace function etl.recheck(result_id bigint, fetch_first boolean default false)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_result etl.check_results := (select r from etl.check_results as r where r.result_id = recheck.result_id);
begin
  if v_result.is_open is not true then
    raise exception 'the result % of a check is no failure that still stands', result_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  -- Without the mark, a window in which nothing has changed would not be checked.
  perform etl.mark_stale(task_code, v_result.site_id, v_result.window_start, v_result.window_end)
  from meta.transforms where task_code = v_result.task_code;

  if fetch_first or v_result.task_code not in (select task_code from meta.transforms) then
    return etl.enqueue(v_result.pipeline, v_result.site_id,
      window_start => v_result.window_start, window_end => v_result.window_end);
  end if;
  return etl.enqueue(v_result.pipeline, v_result.site_id,
    array(select task_code from meta.transforms where pipeline = v_result.pipeline and enabled));
end $$;
comment on function etl.recheck is
  'Has the window of a failure in etl.check_results computed and checked again, if told to after fetching it again, '
  'and returns the request id.';
