-- Has the writer replace some stored rows of a copy or a history, and tells the run and the procedures that read the
-- table. Models learn of the rows through its triggers. Returns how many were inserted.
create or replace function meta.write_copy(p_copy meta.etl_copy, p_wanted text, p_stored text)
returns bigint language plpgsql set datestyle = 'ISO' as $$ -- The report's times travel as text.
declare
  v_columns text[] := meta.column_names(p_copy.source::regclass);
  v_key text[] := p_copy.key_columns;
  v_report record := meta.copy_report_sql(p_copy);
  v_written record;
begin
  if p_copy.kind = 'history' then
    v_columns := v_columns || meta.version_columns();
    v_key := v_key || 'valid_from'::text;
  end if;
  v_written := meta.write_rows(p_copy.table_oid, p_wanted, v_columns, v_key,
    p_stored => p_stored, p_in_place => true, p_reported => v_report.columns, p_report => v_report.query,
    p_site_id => (meta.current_run()).site_id);

  perform etl.report(loaded => v_written.inserted, updated => v_written.updated, deleted => v_written.deleted);
  if v_written.report is not null and v_written.inserted + v_written.updated + v_written.deleted > 0 then
    perform meta.mark_copy_readers(p_copy,
      (v_written.report ->> 'span')::tstzmultirange, (v_written.report ->> 'keys')::text[]);
  end if;
  return v_written.inserted;
end $$;
