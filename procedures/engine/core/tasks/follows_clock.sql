-- Whether time alone makes a task stale: it reads nothing that reports changes, or has windows and a start.
create or replace function meta.follows_clock(p_task meta.etl_task_config)
returns boolean language sql immutable as $$
  select p_task.depends_on = '{}' and p_task.grain = 'snapshot'
    or p_task.is_windowed and (p_task.depends_on = '{}' or p_task.start_at is not null)
$$;
