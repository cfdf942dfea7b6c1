-- Other requests may have been counting on a run that did not succeed. They plan its task again.
create or replace function meta.replan_for_others(p_task_code text, p_site_id bigint, p_request_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  update meta.etl_request_site set waiting = waiting || p_task_code, started = started - p_task_code, is_new = true
  where site_id = p_site_id and request_id <> p_request_id and (started ->> p_task_code)::bigint > 0
$$;
