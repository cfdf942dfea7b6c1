-- Queues one run for the changed keys of a task, if there are any.
create or replace function meta.plan_keys(p_request meta.etl_request, p_task meta.etl_task_config, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_model meta.etl_model;
  v_keys text[];
begin
  select * into v_model from meta.etl_model where task_code = p_task.task_code;
  if v_model.held_up_by is not null then
    insert into meta.etl_run (request_id, task_code, site_id, status, is_problem, error, finished_at)
    values (p_request.request_id, p_task.task_code, p_site_id, 'SKIP', true,
      'it must first be derived again, and ' || v_model.held_up_by, clock_timestamp());
    return;
  end if;
  v_keys := meta.take_keys(p_task.task_code, p_site_id);
  if v_model.is_read_anew then
    v_keys := null;
  end if;
  insert into meta.etl_run (request_id, task_code, site_id, keys, priority)
  select p_request.request_id, p_task.task_code, p_site_id, v_keys, p_request.priority
  where v_keys is distinct from '{}';
end $$;
