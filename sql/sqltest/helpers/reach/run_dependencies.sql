-- Runs what is stale of a task's pipeline, if that can be done, so that the task has something to read.
create function test.run_dependencies(p_task meta.etl_task_config)
returns void language plpgsql as $$
begin
  if exists (select from meta.etl_dependency where task_code = p_task.task_code and producer is not null) then
    call etl.run_stale(p_task.pipeline);
  end if;
exception when others then
  return;
end $$;
