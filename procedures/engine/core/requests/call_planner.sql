-- Asks a fetch's planner for its windows, unless the request brings files, or is a retry that has its windows already.
create or replace function meta.call_planner(p_request meta.etl_request, p_task meta.etl_task_config, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_request.has_inputs or p_request.params ->> 'data_source' = 'offline' or exists (
    select from meta.etl_run
    where request_id = p_request.request_id and task_code = p_task.task_code and site_id = p_site_id
      and queue is not null and keys is null)
  then
    return;
  end if;
  execute format($sql$
    insert into meta.etl_run (request_id, task_code, site_id, span, keys, input, priority, queue, origin)
    select ($1).request_id, ($2).task_code, $3, coalesce(span, '(,)'), keys, input,
      coalesce(priority, ($1).priority), queue, origin
    from %s($1, $2, $3)$sql$, p_task.planner::regproc)
  using p_request, p_task, p_site_id;
end $$;
