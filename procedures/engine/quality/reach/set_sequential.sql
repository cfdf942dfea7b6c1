-- Changes whether a task's windows run in order, without having it restated as a new declaration would.
create or replace function meta.set_sequential(p_task_code text, p_sequential boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(p_task_code);
  v_is_linked boolean := v_task.linked_as = meta.shape_of(v_task);
begin
  v_task.sequential := p_sequential;
  update meta.etl_task_config
  set sequential = p_sequential, linked_as = case when v_is_linked then meta.shape_of(v_task) else linked_as end
  where task_code = p_task_code;
end $$;
