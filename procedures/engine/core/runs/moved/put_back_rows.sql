-- Puts back what meta.lift_stale_rows took out, but for the rows whose keys the run has taken.
create or replace function meta.put_back_rows(p_run meta.etl_run, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass;
  v_lifted regclass;
  v_losers bigint[] := '{}';
begin
  for v_table in select target from meta.tables_keyed_across_sites(p_task) loop
    v_lifted := 'pg_temp.strata_lifted_' || v_table::oid;
    execute format($sql$
      with back as (%s on conflict do nothing returning site_id)
      select $1 || array(select distinct site_id::bigint from (select site_id from %s except all table back) as lost)$sql$,
      meta.copy_rows_sql(v_lifted, v_table), v_lifted)
    into v_losers using v_losers;
    execute format('drop table %s', v_lifted);
  end loop;

  -- Those sites' own runs may go by what they find changed, and will not find these rows. It is no change of this
  -- run's window, so the run is hidden meanwhile.
  perform set_config('strata.run_id', '', true);
  perform meta.mark_readers(p_task.task_code, site_id, p_span => meta.stale_of(p_task.task_code, site_id))
  from unnest(v_losers) as site_id;
  perform set_config('strata.run_id', p_run.run_id::text, true);
  -- Should such a row still belong there too, a run for other keys would not find out.
  perform etl.mark_stale(p_task.task_code, site_id) from unnest(v_losers) as site_id where p_task.grain = 'keys';
end $$;
