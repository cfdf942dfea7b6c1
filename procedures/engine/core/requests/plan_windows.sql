-- Queues a run for each stale window of a task, and leaves those that are blocked to a later request.
create or replace function meta.plan_windows(
  p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site,
  p_stale tstzmultirange, p_blocked tstzmultirange, p_keyed meta.etl_mark[] default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_asked tstzmultirange := '{}';
begin
  if p_stale && p_blocked then
    insert into meta.etl_mark (task_code, site_id, span) values (p_task.task_code, p_site.site_id, p_stale * p_blocked);
  end if;
  -- The request's params hold only for the time that it asked for, so no window lies across an edge of that.
  if p_request.params <> '{}' then
    v_asked := meta.asked_span(p_request.request_id, p_task, p_site.site_id);
  end if;

  insert into meta.etl_run (request_id, task_code, site_id, span, keys, priority)
  select p_request.request_id, p_task.task_code, p_site.site_id, span, meta.keys_in(p_keyed, span), p_request.priority
  from unnest(array[p_stale * v_asked, p_stale - v_asked]) as part
  cross join meta.task_windows(
    p_task, p_site, part - p_blocked, (p_request.params ->> 'run.window_split.days')::integer) as span
  where not isempty(part)
  order by span desc; -- The newest first, since that is what people look at.
end $$;
