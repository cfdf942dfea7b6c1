-- The step of a model's procedure that recomputes the slices of one column. p_chosen are the traces in use.
create or replace function meta.slice_step_sql(
  p_query meta.model_query, p_traces meta.model_trace[], p_chosen meta.model_trace[], p_column text)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_values text;
  v_is_null_safe boolean;
begin
  select string_agg(format('%sjsonb_to_recordset(meta.changed_rows(p_keys, %L)) as r (%s)%s',
      sql_before, source, meta.captured_types_sql(source, columns), sql_after), e'\n        union all\n        ' order by source),
    bool_and(is_null_safe)
  into v_values, v_is_null_safe from unnest(p_chosen) where slice_column = p_column;

  return concat('
      perform meta.write_slices(v_model, p_site_id, c_query, ', quote_literal(p_column), ', array(
        ', v_values, ')',
    case when not v_is_null_safe then e',\n        p_always_null => true' end,
    meta.slice_query_sql(p_query, p_traces, p_column), ');');
end $$;
