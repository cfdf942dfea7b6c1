-- Copies the running window's rows, for meta.end_comparison. A snapshot that is verified starts from nothing, like a
-- rebuild, since it may carry totals over from its last result.
create or replace function meta.begin_comparison()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_table record;
begin
  for v_table in select * from meta.compared_tables(v_task) loop
    execute format('create temporary table %I on commit drop as %s', 'strata_stored_' || v_table.target::oid,
      meta.rows_sql(v_table.target, v_table.time_column, meta.site(v_task.pipeline, v_run.site_id), v_run.span));
  end loop;
  if v_run.is_trial and v_task.grain = 'snapshot' then
    perform meta.empty_targets(v_task, v_run.site_id);
  end if;
end $$;
