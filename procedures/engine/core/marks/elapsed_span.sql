-- What a task owes to the clock: every window that has ended since start_at. One with no dependencies starts when it
-- was declared unless it says otherwise, and as a snapshot is always due.
create or replace function meta.elapsed_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_start timestamptz;
  v_end timestamptz;
  v_done tstzmultirange;
begin
  if p_task.depends_on <> '{}' and (p_task.start_at is null or not p_task.is_windowed) or p_task.grain in ('keys', 'source') then
    return '{}';
  elsif p_task.grain = 'snapshot' then
    return '{(,)}';
  end if;
  v_done := etl.covered(p_task.task_code, p_site.site_id) + meta.unfinished_span(p_task.task_code, p_site.site_id);
  v_start := meta.window_edge(coalesce(meta.parse_moment(p_task.start_at, p_site), p_task.registered_at), p_task.grain, p_site, 0);
  v_end := meta.window_edge(now(), p_task.grain, p_site, 0);
  return meta.widen(tstzmultirange(tstzrange(least(v_start, v_end), v_end)) - v_done, p_task.grain, p_site);
end $$;
