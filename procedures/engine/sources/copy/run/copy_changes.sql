-- Copies the rows that were updated since the cursor, less the overlap, and those that have no time of update.
create or replace function meta.copy_changes(p_copy meta.etl_copy)
returns meta.etl_copy language plpgsql as $$
declare
  v_overlap interval := coalesce(make_interval(secs => etl.param('overlap_seconds')::integer), p_copy.overlap);
begin
  p_copy.read_at := clock_timestamp();
  perform meta.stage_rows(p_copy, case when p_copy.updated_to is null then 'true'
    else format('%1$I >= %2$s or %1$I is null',
      p_copy.updated_column, meta.update_time_sql(p_copy, p_copy.updated_to - v_overlap)) end);
  perform meta.check_foreign_types(p_copy, p_copy.updated_to - v_overlap);
  perform meta.write_copy(p_copy, 'table pg_temp.strata_staged', meta.rows_by_key_sql(p_copy, 'strata_staged'));
  p_copy.updated_to := greatest(p_copy.updated_to, meta.latest_update(p_copy, 'pg_temp.strata_staged'::text::regclass));
  perform meta.drop_staged_rows();
  return p_copy;
end $$;
