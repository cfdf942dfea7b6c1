-- The windows of a task that read what failed in this request. They are recorded as skipped, and stay stale.
-- A failed fetch or import blocks nothing: what has landed is still worth publishing.
create or replace function meta.skip_blocked(p_request_id bigint, p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_own tstzmultirange;
  v_blocked tstzmultirange;
  v_causes text;
begin
  select coalesce(range_agg(r.span) filter (where r.task_code = p_task.task_code), '{}'),
    range_agg(case
      when not p_task.is_windowed or d.reach_function is not null then '{(,)}'
      when p_task.sequential then meta.widen(tstzmultirange(tstzrange(r.window_start, null)), p_task.grain, p_site)
      else meta.widen(tstzmultirange(r.span), p_task.grain, p_site, d.reach_days) end) filter (where s.grain <> 'source'),
    string_agg(distinct d.source, ', ') filter (where s.grain <> 'source')
  into v_own, v_blocked, v_causes
  from meta.etl_run as r
  left join meta.etl_dependency as d on d.task_code = p_task.task_code and d.source = r.task_code
  left join meta.etl_task_config as s on s.task_code = d.source
  where r.request_id = p_request_id and r.site_id = p_site.site_id and r.is_problem;

  if v_blocked is null then
    return v_own;
  end if;
  insert into meta.etl_run (request_id, task_code, site_id, span, status, is_problem, error, finished_at)
  select p_request_id, p_task.task_code, p_site.site_id, span, 'SKIP', true, format('it reads %s, which did not succeed', v_causes), clock_timestamp()
  from unnest(v_blocked - v_own) as span;
  return v_blocked + v_own;
end $$;
