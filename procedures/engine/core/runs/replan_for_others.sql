-- Other requests may have been counting on a run that did not succeed. Its task is waiting again in each of them.
create or replace function meta.replan_for_others(p_task_code text, p_site_id bigint, p_request_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  with counting_on_it as (
    delete from meta.etl_request_task
    where site_id = p_site_id and task_code = p_task_code and request_id <> p_request_id and last_run_id is not null
    returning request_id
  )
  update meta.etl_request_site set waiting = waiting || p_task_code, is_new = true
  where site_id = p_site_id and request_id in (select request_id from counting_on_it)
$$;
