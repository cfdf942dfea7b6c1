-- The report that meta.write_copy asks of the writer, and the columns that it reads. Both are NULL if no procedure
-- reads the table. "span" has the days of a copy's changed rows, or the time for which a history says something new.
-- "keys" is NULL if the key has several columns, or very many changed.
create or replace function meta.copy_report_sql(p_copy meta.etl_copy, out query text, out columns text[])
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_most_keys constant integer := 50000;
  c_rows constant text := '(table old_rows union all table new_rows)';
  v_time_column text;
  v_span text := 'null';
  v_keys text := 'null';
begin
  if not exists (select from meta.readers where source = p_copy.task_code) then
    return;
  elsif p_copy.kind = 'history' then
    columns := meta.column_names(p_copy.table_oid);
    v_span := meta.changed_span_sql(columns);
  else
    columns := p_copy.key_columns;
    v_time_column := (meta.describe_table(p_copy.table_oid)).time_column;
  end if;
  if v_time_column is not null then
    columns := array_remove(columns, v_time_column) || v_time_column;
    v_span := meta.days_sql(p_copy.table_oid, v_time_column, c_rows,
      meta.site((meta.task(p_copy.task_code)).pipeline, null));
  end if;
  if cardinality(p_copy.key_columns) = 1 then
    v_keys := format($sql$
      select array_agg(distinct key) from (select %1$I::text as key from %2$s as r limit %3$s) as changed
      having count(*) < %3$s$sql$,
      p_copy.key_columns[1], c_rows, c_most_keys);
  end if;
  query := format($sql$select jsonb_build_object('span', (%s)::text, 'keys', (%s)::text)$sql$, v_span, v_keys);
end $$;
