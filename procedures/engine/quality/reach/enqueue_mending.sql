-- Asks for a task, and for those of its pipeline that read it, to be redone where they are stale.
create or replace function meta.enqueue_mending(p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_as_backfill constant jsonb := '{"priority": 3}';
  v_request_id bigint := meta.enqueue(p_task.pipeline, null,
    array(select task_code from meta.tasks_from(array[p_task.task_code]) join meta.transforms using (task_code)
      where pipeline = p_task.pipeline and enabled),
    p_flow => null, p_layers => null, p_start => null, p_end => null, p_mode => null, p_params => c_as_backfill);
begin
  update meta.etl_request set requested_by = 'changes' where request_id = v_request_id;
end $$;
