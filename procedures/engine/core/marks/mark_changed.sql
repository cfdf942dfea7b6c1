create or replace function etl.mark_changed(
  source text default null, site_id bigint default null,
  window_start anycompatible default null, window_end anycompatible default null, keys text[] default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_start text := meta.moment_text(window_start);
  v_end text := meta.moment_text(window_end);
  v_source text := coalesce(
    (select min(t.task_code) from meta.etl_task_config as t
     where t.task_code = upper(source) or meta.qualified(source) = any (t.targets)),
    (select w.table_name from meta.etl_watch as w where w.table_name = meta.qualified(source)),
    source, v_run.task_code);
begin
  if v_source is null then
    return; -- A procedure called by hand has no task whose readers could be marked.
  end if;
  perform meta.check_name('task or watched table', v_source,
    array(select task_code from meta.etl_task_config union all select table_name from meta.etl_watch));

  -- A task's window is read in its own calendar. A watched table has none, so its window is read in its readers'.
  perform meta.mark_readers(v_source, s.site_id, p_keys => keys,
    p_span => tstzmultirange(meta.parse_window(v_start, v_end, meta.site(s.pipeline, s.site_id))))
  from meta.etl_site as s
  join meta.etl_pipeline as p on p.name = s.pipeline
  where (s.site_id = coalesce(mark_changed.site_id, v_run.site_id, s.site_id) or not p.has_sites)
    and s.pipeline in (
      select t.pipeline from meta.etl_task_config as t where t.task_code = v_source
      union all
      select r.pipeline from meta.readers as r join meta.etl_watch as w on w.table_name = r.source
      where r.source = v_source);
end $$;
comment on function etl.mark_changed is
  'Says that a task''s table or a watched table changed in a window, so that its readers are redone. '
  'In a procedure, source and site default to the run''s.';
