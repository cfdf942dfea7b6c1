-- Cuts spans into the windows that a task runs: up to 24 hours, up to its window_days, or one week or month.
create or replace function meta.task_windows(
  p_task meta.etl_task_config, p_site meta.etl_site, p_span tstzmultirange, p_most_days integer default null)
returns setof tstzrange language sql stable as $$
  select meta.split_windows(p_span, p_task.grain, p_site,
    case p_task.grain when 'hour' then 24 when 'day' then least(p_task.window_days, p_most_days) else 1 end)
$$;
