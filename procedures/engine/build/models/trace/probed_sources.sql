-- The tables of which every scan in a query is limited to the rows for which an expression equals meta.slice_value,
-- with those expressions and the columns that they read. No other row of such a table bears on the result.
create or replace function meta.probed_sources(p_sql text, p_tables text[])
returns table (source text, expressions text[], columns text[]) language sql set search_path = pg_catalog, pg_temp as $$
  with scan as materialized (
    select p_tables[s.source_number] as source, e.*
    from meta.limited_scans(p_sql) as s, meta.as_row_expression(s.expression, s.alias, p_tables[s.source_number]) as e
  )
  select source, array_agg(distinct expression), array_agg(distinct name)
  from scan left join unnest(columns) as name on true
  group by source having bool_and(expression is not null)
$$;
