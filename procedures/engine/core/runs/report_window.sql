-- Reports all of a transform's window as changed, unless the run has said what changed. A rebuild's always has.
create or replace function meta.report_window(p_run meta.etl_run, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_reported boolean := p_run.changed is not null;
begin
  if p_task.kind <> 'transform' or v_has_reported and p_run.rebuilds is null then
    return;
  end if;
  perform meta.mark_readers(p_run.task_code, p_run.site_id, p_span => meta.run_window(p_run),
    p_keys => case when p_task.grain = 'keys' then p_run.keys end);
  -- Emptying a table also takes the rows outside that window, such as those that another task left there.
  if p_task.is_windowed and p_run.rebuilds is not null then
    perform meta.mark_readers(p_run.task_code, p_run.site_id, p_span => '{(,)}', p_only_built => true);
  end if;
end $$;
