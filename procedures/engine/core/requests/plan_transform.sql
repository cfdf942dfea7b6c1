-- Turns a task's marks into queued runs. Marks are taken before any run reads its data, so a later change leaves a new one.
create or replace function meta.plan_transform(p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_blocked tstzmultirange := meta.skip_blocked(p_request.request_id, p_task, p_site);
  v_marks meta.etl_mark[];
  v_keys text[];
  v_stale tstzmultirange;
  v_rebuilds tstzmultirange;
  v_windows tstzrange[] := array['(,)'::tstzrange];
begin
  if v_blocked = '{(,)}' then
    return;
  elsif p_task.grain = 'keys' then
    v_keys := meta.take_keys(p_task.task_code, p_site.site_id);
    if v_keys = '{}' then
      return;
    end if;
  else
    v_marks := meta.take_marks(p_task.task_code, p_site.site_id);
    v_stale := meta.stale_span(p_task, p_site, v_marks) + meta.elapsed_span(p_task, p_site);
    if p_task.params <> '{}' and meta.is_overridden(p_task, p_request.request_id) then
      v_stale := '{(,)}';
    end if;

    if exists (select from unnest(v_marks) as m where m.is_rebuild) then
      v_stale := v_stale + meta.rebuild_span(p_task, p_site);
      v_rebuilds := case when isempty(v_blocked) then v_stale end;
    end if;
    if not isempty(v_stale * v_blocked) then
      insert into meta.etl_mark (task_code, site_id, span) values (p_task.task_code, p_site.site_id, v_stale * v_blocked);
    end if;

    if v_rebuilds is null and p_task.is_windowed then
      v_windows := array(select meta.split_windows(v_stale - v_blocked, p_task.grain, p_site, case p_task.grain
        when 'hour' then 24 when 'day' then least(p_task.window_days,
          coalesce(p_request.params ->> 'window_split_days', p_request.params ->> 'run.window_split.days')::integer) else 1 end));
    elsif v_rebuilds is null and isempty(v_stale) then
      return;
    end if;
  end if;

  insert into meta.etl_run (request_id, task_code, site_id, span, keys, rebuilds, priority)
  select p_request.request_id, p_task.task_code, p_site.site_id, span, v_keys, v_rebuilds, p_request.priority
  from unnest(v_windows) as span order by span desc;
end $$;
