-- Turns a task's marks into queued runs. Marks are taken before any run reads its data, so a later change leaves a new
-- one.
create or replace function meta.plan_transform(
  p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_blocked tstzmultirange := meta.skip_blocked(p_request.request_id, p_task, p_site);
  v_marks meta.etl_mark[];
  v_keyed meta.etl_mark[];
  v_stale tstzmultirange;
begin
  if v_blocked = '{(,)}' then
    return;
  elsif p_task.grain = 'keys' then
    perform meta.plan_keys(p_request, p_task, p_site.site_id);
    return;
  end if;

  v_marks := meta.take_marks(p_task.task_code, p_site.site_id);
  v_stale := meta.stale_span(p_task, p_site, v_marks) + meta.elapsed_span(p_task, p_site);
  if exists (select from unnest(v_marks) where reach_function = 'etl.same_keys' and keys is not null) then
    v_keyed := meta.keyed_marks(p_request, p_task, p_site, v_marks);
  end if;
  if exists (select from unnest(v_marks) where is_rebuild) then
    perform meta.plan_rebuild(p_request, p_task, p_site, v_stale, p_is_blocked => not isempty(v_blocked));
  elsif p_task.is_windowed then
    perform meta.plan_windows(p_request, p_task, p_site, v_stale, v_blocked, v_keyed);
  elsif p_task.params <> '{}' and meta.is_overridden(p_task, p_request.request_id) or not isempty(v_stale) then
    insert into meta.etl_run (request_id, task_code, site_id, changes, keys, priority)
    values (p_request.request_id, p_task.task_code, p_site.site_id, meta.changes_in(v_marks),
      meta.keys_in(v_keyed, '(,)'), p_request.priority);
  end if;
end $$;
