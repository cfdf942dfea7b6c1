-- Every proven way from a changed row of a query's tables to the slices that it bears on. PostgreSQL's planner gives
-- the proof: it moves a condition on the result down to a table only where that cannot change the result.
-- p_untraced are tables that are also read in some way that no plan shows.
create or replace function meta.trace_query(p_query meta.model_query, p_untraced text[])
returns meta.model_trace[] language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for a recursive query would have it compiled.
as $$
declare
  c_longest_path constant integer := 4;
  v_sql text;
  v_traces meta.model_trace[];
begin
  v_sql := meta.create_stand_ins(p_query.sql, p_query.tables);
  -- A table that is still named, as after "only", has a scan that is not looked at.
  p_untraced := p_untraced || array(
    select object::regclass::text from meta.reached_objects(meta.create_query_view(v_sql)));

  with recursive tie as materialized (
    select * from meta.table_ties(v_sql, p_query.tables) where source <> all (p_untraced)
  ), trace as (
    select * from meta.direct_traces(v_sql, p_query.columns, p_query.tables) where source <> all (p_untraced)
    union all
    select t.slice_column, tie.source, tie.expressions, tie.columns, t.is_null_safe,
      t.source || t.path, tie.tied_column || t.path_columns,
      format('%s%s as r where r.%I in (%s', t.sql_before, t.source, tie.tied_column,
        meta.values_sql(tie.expressions, tie.tied_type)),
      ')' || t.sql_after, t.is_by_time
    from trace as t join tie on tie.tied_to = t.source
    where tie.source <> all (t.path) and cardinality(t.path) < c_longest_path
  )
  select array_agg(row(trace.*)::meta.model_trace) into v_traces from trace;
  raise sqlstate 'ST006'; -- Undoes the stand-ins.
exception when sqlstate 'ST006' or syntax_error_or_access_rule_violation or feature_not_supported then
  return coalesce(v_traces, '{}');
end $$;
