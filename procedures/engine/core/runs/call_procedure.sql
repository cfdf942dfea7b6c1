-- Calls the running window's procedure, under the site's time zone whatever the connection's.
-- Plans are made anew for each window: a cached one may date from when the tables were empty.
create or replace function meta.call_procedure()
returns void language plpgsql set search_path = public, pg_temp set datestyle = 'ISO, YMD'
-- The body changes these two. Naming them here restores the caller's on return.
set timezone = 'UTC' set plan_cache_mode = auto
as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, v_run.site_id);
  v_before record;
  v_spans tstzrange[];
  v_span tstzrange;
begin
  if v_task.procedure is null then
    return;
  end if;
  perform meta.prepare_shard(v_site);
  if v_run.joins is not null then
    perform meta.lift_stale_rows(v_run, v_task);
  end if;
  v_before := meta.rows_written(v_task.targets);
  v_spans := case
    when v_task.is_windowed and v_run.rebuilds is not null then array(select unnest(v_run.rebuilds))
    else array[v_run.span] end;
  if v_run.rebuilds is not null then
    perform meta.empty_targets(v_task, v_run.site_id), meta.clear_orphans(v_run, v_task);
  end if;

  perform set_config('timezone', v_site.time_zone, true), set_config('plan_cache_mode', 'force_custom_plan', true);
  foreach v_span in array v_spans loop
    execute meta.call_sql(v_task)
    using v_run.site_id, v_run.keys, lower(v_span), upper(v_span),
      etl.business_day(lower(v_span), v_site.time_zone, v_site.day_start),
      etl.business_day(upper(v_span), v_site.time_zone, v_site.day_start);
  end loop;
  perform set_config('plan_cache_mode', 'auto', true);

  -- A procedure that reported no counts has those of the rows that it wrote.
  if (meta.current_run()).loaded_count is null then
    perform etl.report(
      loaded => w.inserted - v_before.inserted,
      updated => w.updated - v_before.updated,
      deleted => w.deleted - v_before.deleted)
    from meta.rows_written(v_task.targets) as w;
  end if;
  if v_run.joins is not null then
    perform meta.put_back_rows(v_run, v_task);
  end if;
end $$;
