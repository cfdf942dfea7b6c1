-- The proof for each column of a query: if asking for one value of it limits every scan of a table, a changed row of
-- that table bears only on the slices that its old and its new values name.
create or replace function meta.direct_traces(p_sql text, p_columns meta.model_column[], p_tables text[])
returns setof meta.model_trace language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_column meta.model_column;
  v_start text;
  v_probed_sql text;
  v_trace meta.model_trace;
begin
  for v_column in select * from unnest(p_columns) where slice_type is not null loop
    v_start := format('select * from (%s) as m where m.%I', p_sql, v_column.name);
    v_probed_sql := format('%s = meta.slice_value(null::%s)', v_start, v_column.slice_type);
    v_trace := null;

    for v_trace.source, v_trace.expressions, v_trace.columns in
      select * from meta.probed_sources(v_probed_sql, p_tables)
    loop
      v_trace.slice_column := v_column.name;
      v_trace.is_null_safe := coalesce(v_trace.is_null_safe,
        meta.is_null_safe(p_sql, v_probed_sql, v_start || ' is null'));
      v_trace.is_by_time := exists (
        select from unnest(meta.query_columns(v_trace.source::regclass))
        where name = any (v_trace.columns) and slice_type ~ '^(date|timestamp)');
      v_trace.path := '{}';
      v_trace.path_columns := '{}';
      v_trace.sql_before := meta.values_sql(v_trace.expressions, v_column.slice_type);
      v_trace.sql_after := '';
      return next v_trace;
    end loop;
  end loop;
end $$;
