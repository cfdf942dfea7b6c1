-- The scans of stand-ins in a query's plan, each with the number of its table and all the conditions that it applies.
-- has_branches: the plan has a union or another set operation. A query that cannot be planned has no scans.
create or replace function meta.plan_scans(p_sql text)
returns table (source_number integer, alias text, conditions text[], has_branches boolean)
language plpgsql set search_path = public, pg_temp
-- The plainest plan is the easiest to read.
set enable_indexscan = off set enable_bitmapscan = off set max_parallel_workers_per_gather = 0 set jit = off
set standard_conforming_strings = on set quote_all_identifiers = off set extra_float_digits = 1 as $$
declare
  v_plan jsonb;
begin
  execute 'explain (verbose, costs off, format json) ' || p_sql into v_plan;
  return query
  select substring(scan ->> 'Relation Name' from '^strata_source_(\d+)$')::integer, scan ->> 'Alias',
    coalesce(meta.conditions_of(scan ->> 'Filter') || meta.conditions_of(scan ->> 'Index Cond'), '{}'),
    v_plan @? 'strict $.**."Node Type" ? (@ like_regex "Append|SetOp|Union")'
  from jsonb_path_query(v_plan, 'strict $.** ? (@."Relation Name" starts with "strata_source_")') as scan;
exception when syntax_error_or_access_rule_violation or data_exception or feature_not_supported then
  return;
end $$;
