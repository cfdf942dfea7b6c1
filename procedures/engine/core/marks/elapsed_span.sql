-- What time alone has made stale of a task that follows the clock: all of a snapshot, or else each window that has
-- ended since start_at and is not built. With no start_at, it starts when it was declared.
create or replace function meta.elapsed_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_start timestamptz;
  v_end timestamptz;
begin
  if not meta.follows_clock(p_task) then
    return '{}';
  elsif not p_task.is_windowed then
    return '{(,)}';
  end if;
  v_start := coalesce(meta.parse_moment(p_task.start_at, p_site), p_task.registered_at);
  v_start := meta.window_edge(v_start, p_task.grain, p_site, 0);
  v_end := meta.window_edge(now(), p_task.grain, p_site, 0);
  return meta.widen(
    tstzmultirange(tstzrange(least(v_start, v_end), v_end)) - meta.built_span(p_task.task_code, p_site.site_id),
    p_task.grain, p_site);
end $$;
