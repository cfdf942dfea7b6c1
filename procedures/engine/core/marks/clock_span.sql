-- The windows that have ended since the start of a task that follows the clock. With no start_at, it starts when it
-- was declared.
create or replace function meta.clock_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_start timestamptz := meta.window_edge(
    coalesce(meta.parse_moment(p_task.start_at, p_site), p_task.registered_at), p_task.grain, p_site, 0);
  v_end timestamptz := meta.window_edge(now(), p_task.grain, p_site, 0);
begin
  return tstzmultirange(tstzrange(least(v_start, v_end), v_end));
end $$;
