-- A run that has failed on a duplicate key may have gained a row that another site still holds, and if two rows have
-- swapped sites, neither can go first. So the other sites' stale rows are taken out until meta.put_back_rows.
create or replace function meta.lift_stale_rows(p_run meta.etl_run, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table record;
  v_rows text;
begin
  for v_table in select * from meta.tables_keyed_across_sites(p_task) order by target loop
    -- A window that is deleting those rows meanwhile would miss the ones that are put back.
    execute format('lock table %s in share row exclusive mode', v_table.target);
    execute format('create temporary table %I (like %s)', 'strata_lifted_' || v_table.target::oid, v_table.target);
    for v_rows in
      select meta.rows_sql(v_table.target, v_table.time_column, meta.site(pipeline, site_id), span)
      from meta.etl_site, unnest(meta.stale_of(p_task.task_code, site_id)) as span
      where pipeline = p_task.pipeline and site_id <> p_run.site_id
    loop
      execute format('with lifted as (%s returning *) insert into pg_temp.%I table lifted',
        regexp_replace(v_rows, '^select \*', 'delete'), 'strata_lifted_' || v_table.target::oid);
    end loop;
  end loop;
end $$;
