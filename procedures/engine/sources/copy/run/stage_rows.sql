-- Reads the source's rows that meet a condition, once, into pg_temp.strata_staged, and checks that the key tells them
-- apart. The caller drops the table.
create or replace function meta.stage_rows(p_copy meta.etl_copy, p_condition text)
returns void language plpgsql as $$
declare
  v_key text := meta.column_list(p_copy.key_columns);
  v_due bigint := meta.count_due_rows(p_copy, p_condition);
  v_count bigint;
  v_detail text;
  v_column text;
begin
  execute 'create temporary table strata_staged as ' || meta.source_rows_sql(p_copy, p_condition)
  using (meta.current_run()).site_id;
  get diagnostics v_count = row_count;
  perform meta.check_rows_came(p_copy, p_condition, v_due, v_count);
  perform etl.report(fetched => v_count);

  begin
    execute format('alter table pg_temp.strata_staged add primary key (%s)', v_key);
  exception
    when unique_violation then
      get stacked diagnostics v_detail = pg_exception_detail;
      raise exception '% has several rows with the same key (%)', p_copy.source, v_key
        using errcode = 'unique_violation', detail = v_detail,
          hint = 'Declare a key that tells them apart, or mend the rows.';
    when not_null_violation then
      get stacked diagnostics v_column = column_name;
      raise exception '% has a row whose key column % is NULL', p_copy.source, v_column
        using errcode = 'not_null_violation',
          hint = 'Declare another key, mend the row, or take as the source a view that leaves it out.';
  end;
end $$;
