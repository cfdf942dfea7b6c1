-- Records how the running window's rows differ from those that meta.begin_comparison copied, and says whether any do.
-- After a trial, readers are marked for just the differing windows.
create or replace function meta.end_comparison()
returns boolean language plpgsql set search_path = pg_catalog, pg_temp set timezone = 'UTC' set work_mem = '64MB' as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, v_run.site_id);
  v_grain text := case v_task.grain when 'hour' then 'hour' else 'day' end;
  v_stale tstzmultirange := meta.stale_of(v_run.task_code, v_run.site_id);
  v_table record;
  v_found tstzmultirange;
  v_changed tstzmultirange := '{}';
begin
  perform set_config('timezone', v_site.time_zone, true);
  for v_table in select * from meta.compared_tables(v_task) loop
    execute format($sql$
      with difference as (%s), kept as (
        insert into meta.etl_difference (request_id, run_id, task_code, site_id, table_name, span, kind, row_key, stored, expected, was_stale)
        select ($1).request_id, ($1).run_id, ($1).task_code, ($1).site_id, $2,
          case when moment is not null then tstzrange(meta.window_edge(moment, $3, $4, 0), meta.window_edge(moment, $3, $4, 1)) end,
          case when stored is null then 'missing' when expected is null then 'extra' else 'changed' end,
          row_key, stored, expected, coalesce(moment <@ $5, ($1).span && $5)
        from difference order by moment, row_key
      )
      select range_agg(case when m is null then ($1).span else tstzrange(m, m, '[]') end)
      from (select moment from difference union select stored_moment from difference where stored is not null) as moments (m)$sql$,
      meta.difference_sql(v_table.target, v_table.time_column, v_site, v_run.span))
    into v_found using v_run, v_table.target::text, v_grain, v_site, v_stale;
    v_changed := v_changed + coalesce(v_found, '{}');
    execute format('drop table pg_temp.%I', 'strata_stored_' || v_table.target::oid);
  end loop;

  if v_run.is_trial and v_task.is_windowed and not isempty(v_changed) then
    v_changed := meta.widen(v_changed, v_task.grain, v_site);
    perform meta.mark_readers(v_run.task_code, v_run.site_id, p_span => v_changed);
    -- The later windows of a sequential task build on this one, and those past the request's end have no trial to come.
    insert into meta.etl_mark (task_code, site_id, span, only_built)
    select v_run.task_code, v_run.site_id, tstzmultirange(tstzrange(greatest(q.window_end, v_run.window_end), null)), true
    from meta.request(v_run.request_id) as q where v_task.sequential and q.window_end is not null;
  end if;
  return not isempty(v_changed);
end $$;
