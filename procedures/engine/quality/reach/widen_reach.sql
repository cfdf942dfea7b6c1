-- A task's window has turned out wrong beside one that was redone. Until the task is declared otherwise, a change
-- redoes all its later windows in order; or all its windows, if that is not enough. All that it has built is redone.
create or replace function meta.widen_reach(
  p_task meta.etl_task_config, p_site meta.etl_site, p_wrong tstzrange, p_is_later boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_wrong meta.etl_run;
begin
  insert into meta.etl_short_reach (task_code, reaches_all, is_sequential)
  values (p_task.task_code, p_task.sequential or not p_is_later, p_task.sequential)
  on conflict (task_code) do update set reaches_all = true;
  perform meta.set_sequential(p_task.task_code, true);

  insert into meta.etl_mark (task_code, site_id, span)
  select c.task_code, c.site_id, meta.comparable_span(p_task, meta.site(p_task.pipeline, c.site_id))
  from meta.etl_cursor as c join meta.etl_site as s on s.pipeline = p_task.pipeline and s.site_id = c.site_id
  where c.task_code = p_task.task_code;

  v_wrong.task_code := p_task.task_code;
  v_wrong.site_id := p_site.site_id;
  v_wrong.window_start := lower(p_wrong);
  v_wrong.window_end := upper(p_wrong);
  perform meta.open_incident(p_task.pipeline, p_site.site_id, 'reach', p_task.task_code, p_task.task_code,
    format('%s: its rows were wrong after %s window was redone, so a change bears further than the task declares. '
      'They are being mended, and until it declares otherwise, more is redone after each change. To end that, %s',
      meta.describe_run(v_wrong), case when p_is_later then 'an earlier' else 'a later' end,
      meta.reach_advice(coalesce(nullif(p_task.depends_on, '{}'), '{what it reads}'), p_is_later)));
end $$;
