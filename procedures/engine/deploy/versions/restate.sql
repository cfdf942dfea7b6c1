-- Makes the results of tasks whose code changed stale: from a date on, or "all", or "none".
create or replace function meta.restate(p_tasks text[], p_from text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_tasks = '{}' then
    return;
  end if;
  perform meta.forget_old_code(p_tasks, p_is_all_redone => p_from = 'all');
  if p_from = 'none' then
    return;
  end if;

  perform etl.mark_stale(task_code, site_id, nullif(p_from, 'all'))
  from (
    select task_code, site_id from meta.etl_cursor where task_code = any (p_tasks)
    union
    select task_code, site_id from meta.unfinished_runs where task_code = any (p_tasks)) as built;

  -- The new code may also have results on days for which the old had none.
  if p_from = 'all' then
    perform meta.mark_all_data(r, meta.site(s.pipeline, s.site_id))
    from meta.readers as r join meta.etl_site as s using (pipeline)
    where r.task_code = any (p_tasks) and r.is_windowed;
  else
    insert into meta.etl_mark (task_code, site_id, span)
    select t.task_code, s.site_id, span
    from meta.etl_task_config as t
    join meta.etl_site as s using (pipeline)
    cross join meta.site(s.pipeline, s.site_id) as site
    cross join lateral (
      select meta.rebuild_span(t, site) * tstzmultirange(meta.parse_window(p_from, null, site)) offset 0) as d (span)
    where t.task_code = any (p_tasks) and not isempty(span);
  end if;
end $$;
