-- The step of a model's procedure that recomputes the slices of one column. p_chosen are the traces in use.
create or replace function meta.slice_step_sql(
  p_model meta.etl_model, p_query meta.model_query, p_traces meta.model_trace[], p_chosen meta.model_trace[],
  p_column text)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_values text;
  v_is_null_safe boolean;
begin
  select
    string_agg(
      -- The way through other tables is neither planned nor run for a source that has not changed.
      case when path = '{}' then query
        else format(e'select * from (%s) as v\n        where %s is not null', query, changed) end,
      e'\n        union all\n        ' order by source),
    bool_and(is_null_safe)
  into v_values, v_is_null_safe
  from unnest(p_chosen),
    format('meta.changed_rows(p_keys, %L)', source) as changed,
    concat(sql_before, 'jsonb_to_recordset(', changed, ') as r (', meta.captured_types_sql(source, columns), ')',
      sql_after) as query
  where slice_column = p_column;

  return concat('
      perform meta.write_slices(v_model, p_site_id, c_query, ', quote_literal(p_column), ', array(
        ', v_values, ')',
    case when not v_is_null_safe then e',\n        p_always_null => true' end,
    case when p_model.gathered_tables = '{}' then meta.slice_query_sql(p_query, p_traces, p_column) end, ');');
end $$;
