-- What time alone has made stale of a task that follows the clock: all of a snapshot, or else each window that has
-- ended and is not built.
create or replace function meta.elapsed_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.follows_clock(p_task) then
    return '{}';
  elsif not p_task.is_windowed then
    return '{(,)}';
  end if;
  return meta.widen(
    meta.clock_span(p_task, p_site) - meta.built_span(p_task.task_code, p_site.site_id), p_task.grain, p_site);
end $$;
