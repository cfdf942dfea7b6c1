-- Whether a check looks at a window's rows, and not at all of the site's.
create or replace function meta.follows_windows(p_check meta.etl_check, p_task meta.etl_task_config)
returns boolean language sql immutable as $$
  select p_check.every is null
    and (p_check.time_column is not null or p_check.kind = 'custom_sql' and p_task.is_windowed)
$$;
