-- Whether a request gives a snapshot another value for one of its params. The snapshot then runs whether stale or not,
-- and stays stale, so that the next request restores the usual result.
create or replace function meta.is_overridden(p_task meta.etl_task_config, p_request_id bigint)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select p_task.grain = 'snapshot' and exists (
    select from meta.etl_request as q, jsonb_each_text(p_task.params) as p
    where q.request_id = p_request_id and q.params ? p.key and q.params ->> p.key is distinct from p.value)
$$;
