-- Calls the running window's procedure, and says whether that has changed its rows.
create or replace function meta.changes_rows()
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_task meta.etl_task_config := meta.task(v_run.task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, v_run.site_id);
  v_table record;
  v_copy regclass;
  v_differs boolean := false;
begin
  perform meta.begin_comparison();
  perform meta.call_procedure();
  for v_table in select * from meta.compared_tables(v_task) loop
    v_copy := 'pg_temp.strata_stored_' || v_table.target::oid;
    execute format('select $1 or exists (%s)', (meta.compare_with_copy(v_table.target,
      meta.rows_sql(v_table.target, v_table.time_column, v_site, v_run.span),
      v_copy, v_table.time_column, v_site.time_zone)).query)
    into v_differs using v_differs;
    execute format('drop table %s', v_copy);
  end loop;
  return v_differs;
end $$;
