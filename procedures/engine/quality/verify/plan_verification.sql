-- Queues a verification for each window of a task that is not being redone anyway: a run that is kept only if it
-- changes something. It covers what was built, the days that the dependencies hold, and those of stray rows.
create or replace function meta.plan_verification(
  p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_asked tstzmultirange := tstzmultirange(tstzrange(p_request.window_start, p_request.window_end));
  v_taken tstzmultirange := (
    select coalesce(range_agg(span), '{}') from meta.etl_run
    where request_id = p_request.request_id and task_code = p_task.task_code and site_id = p_site.site_id
      and (is_problem or status not in ('FAIL', 'SKIP') and (is_trial or p_task.is_windowed)));
  v_span tstzmultirange;
  v_windows tstzrange[];
begin
  -- A snapshot that shows the present, or one request's own params, has nothing to be held against.
  if p_task.task_code <> all (meta.verified_tasks(p_task.pipeline, p_request.params))
    or not exists (select from meta.compared_tables(p_task))
    or p_task.grain = 'snapshot' and (meta.follows_clock(p_task) or meta.is_overridden(p_task, p_request.request_id))
  then
    return;
  elsif p_task.is_windowed then
    v_span := etl.covered(p_task.task_code, p_site.site_id) + meta.rebuild_span(p_task, p_site);
    v_span := v_span + meta.stray_span(p_task, p_site, v_asked - v_span);
    v_windows := array(select meta.task_windows(p_task, p_site,
      meta.widen(v_span * v_asked, p_task.grain, p_site) - v_taken - meta.pruned_span(p_task, p_site)));
  elsif isempty(v_taken) and (p_task.grain = 'keys' or (meta.data_span(p_task.task_code, p_site)).has_data or exists (
    select from meta.readers where task_code = p_task.task_code and (meta.data_span(source, p_site)).has_data))
  then
    v_windows := array['(,)'::tstzrange];
  end if;

  insert into meta.etl_run (request_id, task_code, site_id, span, priority, is_trial)
  select p_request.request_id, p_task.task_code, p_site.site_id, span, greatest(p_request.priority, 3), true
  from unnest(v_windows) as span order by span desc;
end $$;
