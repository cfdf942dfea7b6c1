-- Reads the source's rows that meet a condition, once, into pg_temp.strata_staged, where the key tells them apart.
-- The caller drops the table.
create or replace function meta.stage_rows(p_copy meta.etl_copy, p_condition text)
returns void language plpgsql as $$
declare
  v_add_key text := format('alter table pg_temp.strata_staged add primary key (%s)',
    meta.column_list(p_copy.key_columns));
  v_due bigint := meta.count_due_rows(p_copy, p_condition);
  v_count bigint;
begin
  execute 'create temporary table strata_staged as ' || meta.source_rows_sql(p_copy, p_condition)
  using (meta.current_run()).site_id;
  get diagnostics v_count = row_count;
  perform meta.check_rows_came(p_copy, p_condition, v_due, v_count);
  perform etl.report(fetched => v_count);
  -- All rows are about to be judged again.
  delete from meta.etl_reject where task_code = p_copy.task_code and p_condition = 'true';

  begin
    execute v_add_key;
  exception when unique_violation or not_null_violation then
    perform meta.set_bad_keys_aside(p_copy, v_count);
    execute v_add_key;
  end;
end $$;
