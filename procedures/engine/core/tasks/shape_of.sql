-- The parts of a task's declaration that its results depend on, apart from what it reads.
create or replace function meta.shape_of(p_task meta.etl_task_config)
returns text language sql stable as $$
  select row(p_task.procedure, p_task.grain, p_task.worker, p_task.targets, p_task.sequential, p_task.params)::text
$$;
