-- Replaces a model's rows that meet a condition on the alias t by a query's, and reports what differed.
-- Both may use $2 for p_values. The search path stays the procedure's.
create or replace function meta.write_model_rows(
  p_model meta.etl_model, p_site_id bigint, p_wanted text, p_slice text, p_values anyarray)
returns void language plpgsql as $$
declare
  v_time_column text := meta.reported_time_column(p_model);
  v_table regclass := meta.begin_rewrite(p_model.table_oid);
  v_written record;
begin
  if v_table <> p_model.table_oid then -- The writer does not know whose copy it is.
    p_wanted := meta.without_erased_sql(p_model.table_oid, p_wanted, p_model.columns);
  end if;
  v_written := meta.write_rows(v_table, p_wanted, p_model.columns, p_model.unique_key,
    p_slice => p_slice || ' and ' || meta.site_condition_sql(p_model, p_site_id, 't'),
    p_in_order => true, -- The query's order mostly keeps a slice's rows together, in the table and in its indexes.
    p_reported => case when v_time_column is not null then array[v_time_column] end,
    p_report => case when v_time_column is not null then pg_catalog.format('select to_jsonb((%s)::text)',
      meta.model_span_sql(p_model, v_time_column, '(table old_rows union all table new_rows)')) end,
    p_site_id => p_site_id, p_2 => p_values);
  perform meta.end_rewrite(p_model.table_oid, v_table, v_written.inserted + v_written.updated + v_written.deleted > 0)
  where v_table <> p_model.table_oid;

  if v_written.inserted + v_written.updated + v_written.deleted > 0 then
    perform etl.report(loaded => v_written.inserted, updated => v_written.updated, deleted => v_written.deleted);
    perform meta.report_model_change(p_model, p_site_id, (v_written.report #>> '{}')::tstzmultirange);
  end if;
end $$;
