-- The scans in a query's plan, each with the expression that it equates with meta.slice_value; NULL if there is none.
--
-- A correlated subquery's scan names an outer column instead, and is limited if the scan of that column is. Only a
-- plain column or its cast counts, since that is NULL where an outer join found no row, and then matches nothing.
-- A plan with branches names the column of a union after its first branch alone, so nothing follows from the name.
create or replace function meta.limited_scans(p_sql text)
returns table (source_number integer, alias text, expression text)
language sql set search_path = pg_catalog, pg_temp as $$
  with scan as materialized (
    select *, meta.probed_expression(conditions) as expression from meta.plan_scans(p_sql)
  ), limited_column as materialized (
    select expression as name from scan
    where not has_branches and expression ~ '^(\w+\.\w+|\(\w+\.\w+\)::[a-z ]+)$'
  )
  select s.source_number, s.alias, coalesce(s.expression, (
    select min(case
      when starts_with(condition, opening) then left(substr(condition, length(opening) + 1), -1)
      when right(condition, length(closing)) = closing then substr(left(condition, -length(closing)), 2) end)
    from unnest(s.conditions) as condition, limited_column,
      concat('(', name, ' = ') as opening, concat(' = ', name, ')') as closing))
  from scan as s
$$;
