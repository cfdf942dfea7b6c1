-- Turns a task's marks into queued runs. Marks are taken before any run reads its data, so a later change leaves a new
-- one.
create or replace function meta.plan_transform(
  p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_blocked tstzmultirange := meta.skip_blocked(p_request.request_id, p_task, p_site);
  v_keys text[];
  v_marks meta.etl_mark[];
  v_stale tstzmultirange;
  v_is_rebuild boolean;
begin
  if v_blocked = '{(,)}' then
    return;
  elsif p_task.grain = 'keys' then
    insert into meta.etl_run (request_id, task_code, site_id, status, is_problem, error, finished_at)
    select p_request.request_id, task_code, p_site.site_id, 'SKIP', true,
      'it must first be derived again, and ' || held_up_by, clock_timestamp()
    from meta.etl_model where task_code = p_task.task_code and held_up_by is not null;
    if found then
      return;
    end if;
    v_keys := meta.take_keys(p_task.task_code, p_site.site_id);
    if exists (select from meta.etl_model where task_code = p_task.task_code and is_read_anew) then
      v_keys := null;
    end if;
    insert into meta.etl_run (request_id, task_code, site_id, keys, priority)
    select p_request.request_id, p_task.task_code, p_site.site_id, v_keys, p_request.priority
    where v_keys is distinct from '{}';
    return;
  end if;

  v_marks := meta.take_marks(p_task.task_code, p_site.site_id);
  v_is_rebuild := exists (select from unnest(v_marks) where is_rebuild);
  v_stale := meta.stale_span(p_task, p_site, v_marks) + meta.elapsed_span(p_task, p_site);
  if v_is_rebuild then
    v_stale := v_stale + meta.rebuild_span(p_task, p_site);
  elsif p_task.params <> '{}' and meta.is_overridden(p_task, p_request.request_id) then
    v_stale := '{(,)}';
  end if;
  if v_stale && v_blocked then
    insert into meta.etl_mark (task_code, site_id, span) values (p_task.task_code, p_site.site_id, v_stale * v_blocked);
  end if;

  if v_is_rebuild and isempty(v_blocked) then
    insert into meta.etl_run (request_id, task_code, site_id, rebuilds, priority)
    values (p_request.request_id, p_task.task_code, p_site.site_id, v_stale, p_request.priority);
  elsif p_task.is_windowed then
    -- The newest first, since that is what people look at.
    insert into meta.etl_run (request_id, task_code, site_id, span, priority)
    select p_request.request_id, p_task.task_code, p_site.site_id, span, p_request.priority
    from meta.task_windows(p_task, p_site, v_stale - v_blocked,
      (p_request.params ->> 'run.window_split.days')::integer) as span
    order by span desc;
  elsif not isempty(v_stale) then
    insert into meta.etl_run (request_id, task_code, site_id, changes, priority)
    values (p_request.request_id, p_task.task_code, p_site.site_id, meta.changes_in(v_marks), p_request.priority);
  end if;
end $$;
