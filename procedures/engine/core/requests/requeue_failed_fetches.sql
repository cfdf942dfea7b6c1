-- Stops a request's failed runs from counting against it, and queues its failed fetches again.
-- Transforms and fetches by keys need no new run: they gave their marks back, and are planned from those.
create or replace function meta.requeue_failed_fetches(p_request_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  with failed as (
    update meta.etl_run set is_problem = false where request_id = p_request_id and is_problem returning *
  )
  insert into meta.etl_run (request_id, task_code, site_id, span, input, priority, queue, origin)
  select request_id, task_code, site_id, span, input, priority, queue, origin
  from failed
  where queue is not null and keys is null
  order by run_id
$$;
