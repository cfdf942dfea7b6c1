-- Makes a copy equal to all of its source, which also finds deletions and edits that left no timestamp.
create or replace function meta.compare_copy(p_copy meta.etl_copy)
returns meta.etl_copy language plpgsql as $$
declare
  v_may_delete boolean;
begin
  p_copy.read_at := clock_timestamp();
  perform meta.stage_rows(p_copy, 'true'), meta.check_foreign_types(p_copy);
  perform meta.follow_columns(p_copy); -- It locks the table, so it comes after the slow read.
  v_may_delete := meta.judge_missing_rows(p_copy);
  perform meta.write_copy(p_copy, 'table pg_temp.strata_staged', case
    when v_may_delete then meta.slice_sql(p_copy.table_oid) else meta.rows_by_key_sql(p_copy, 'strata_staged') end);

  p_copy.filled_to := null;
  p_copy.compared_at := case when not (meta.current_run()).is_problem then p_copy.read_at end;
  -- It may go back, as it must when the source has been restored from a backup.
  p_copy.updated_to := meta.latest_update(p_copy, 'pg_temp.strata_staged'::text::regclass);
  perform meta.drop_staged_rows();
  return p_copy;
end $$;
