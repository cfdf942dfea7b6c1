-- Queues a run of a copy or a history. It has no window, so those of one site take turns.
create or replace function meta.plan_copy(p_request meta.etl_request, p_task_code text, p_site_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_run (request_id, task_code, site_id, priority)
  values (p_request.request_id, p_task_code, p_site_id, p_request.priority)
$$;
