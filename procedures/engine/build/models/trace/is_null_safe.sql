-- Whether the rows in which a query's column is NULL change only with source rows whose expression for it is NULL.
-- They may not: where the column comes from the nullable side of a join, a new row there takes one out of that slice.
--
-- A scan is an origin of the column if "is null" reaches it just as equality does. With one origin, the other scans
-- got their equality through a join with the column, which a NULL never meets. In a union, each must be an origin.
-- A branch that gives only NULL is gone from the plan for equality, so no scan may be missing from that.
create or replace function meta.is_null_safe(p_sql text, p_probed_sql text, p_null_sql text)
returns boolean language sql set search_path = pg_catalog, pg_temp as $$
  with scan as materialized (
    select s.*, e as expression,
      array[format('(%s IS NULL)', e), format('(%s IS NULL)', substring(e from '^\((.+)\)::text$'))] as tests
    from meta.plan_scans(p_probed_sql) as s, meta.probed_expression(s.conditions) as e
  ), judged as (
    select s.has_branches, coalesce(n.conditions && s.tests and not s.conditions && s.tests, false) as is_origin
    from scan as s left join meta.plan_scans(p_null_sql) as n using (source_number, alias)
    where s.expression is not null
  )
  select coalesce(case when bool_or(has_branches) then bool_and(is_origin) else bool_or(is_origin) end, false)
    and (select count(*) from scan) = (select count(*) from meta.plan_scans(p_sql))
  from judged
$$;
