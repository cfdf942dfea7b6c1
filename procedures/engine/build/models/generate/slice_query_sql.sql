-- The arguments of meta.write_slices that make one slice cheap to compute, if any do: the query as printed, in which
-- CTEs are inlined, and each source whose time is rounded to the slice has bounds that an index can use. The bounds are
-- found by trying the expression on the times around the slice's value.
create or replace function meta.slice_query_sql(p_query meta.model_query, p_traces meta.model_trace[], p_column text)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_sql text := p_query.sql;
  v_bounded text;
  v_bounds text[] := '{}';
  v_alias text;
  v_source record;
begin
  for v_source in
    select t.source, t.expressions[1] as expression, quote_ident(c.name) as name, c.slice_type, r.unit, r.margin
    from unnest(p_traces) as t
    cross join meta.time_rounding(t) as r
    join unnest(meta.query_columns(t.source::regclass)) as c on c.name = t.columns[1]
    where t.slice_column = p_column and r.unit is not null
      and (select slice_type ~ '^(date|timestamp)' from unnest(p_query.columns) where name = p_column)
    order by t.source
  loop
    v_alias := 'strata_bounds_' || cardinality(v_bounds) + 1;
    v_bounded := meta.replace_table(v_sql, v_source.source, format(
      '(select * from %1$s where %2$s between %3$s.since::%4$s and %3$s.until::%4$s)',
      v_source.source, v_source.name, v_alias, v_source.slice_type));
    -- A query that groups by the table's primary key is not valid with a subquery in its place.
    continue when not meta.is_valid_query(format('select from %s, lateral (%s) as m', (
      select string_agg(format('(select now() as since, now() as until) as strata_bounds_%s', n), ', ')
      from generate_series(1, cardinality(v_bounds) + 1) as n), v_bounded));

    v_sql := v_bounded;
    v_bounds := v_bounds || concat('cross join lateral (
  select coalesce(min(since) filter (where is_in), min(since)) as since,
    coalesce(max(until) filter (where is_in), max(until)) as until
  from meta.times_around(slice.value, ', quote_literal(v_source.unit), ', ', quote_literal(v_source.margin), ') as t,
    lateral (select t.moment::', v_source.slice_type, ' as ', v_source.name, ') as r,
    lateral (select ', v_source.expression, ' = slice.value) as test (is_in)
) as ', v_alias);
  end loop;

  return concat(
    case when v_bounds <> '{}'
      then e',\n        p_bounds => ' || meta.dollar_quote(array_to_string(v_bounds, e'\n'), 'bounds') end,
    case when v_bounds <> '{}' or v_sql ~ 'NOT MATERIALIZED'
      then e',\n        p_slice_query => ' || meta.dollar_quote(v_sql, 'query') end);
end $$;
