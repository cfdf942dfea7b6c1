-- A trigger function is checked against each table that uses it, or else against a stand-in.
-- plpgsql_check itself chooses types for polymorphic arguments.
with routine as materialized (
  select distinct p.oid, r.path, t.tgoldtable, t.tgnewtable,
    case when p.prorettype = 'trigger'::regtype then coalesce(t.tgrelid, 'stand_in'::regclass) else 0 end as table_oid
  from pg_proc as p
  join pg_language as l on l.oid = p.prolang and l.lanname = 'plpgsql'
  left join pg_trigger as t on t.tgfoid = p.oid
  left join meta.etl_routine as r on r.routine = p.oid::regprocedure::text
  where not exists (select from pg_depend as d where d.classid = p.tableoid and d.objid = p.oid and d.deptype = 'e')
    -- Each branch of these reads what only one of their triggers gives it.
    and p.pronamespace <> 'strata_capture'::regnamespace
)
select (select count(distinct oid) from routine), array(
  select distinct format('%s: %s, line %s of its body: %s: %s%s', coalesce(r.path, '(no file)'), r.oid::regproc, c.lineno, c.level, c.message, '; ' || c.detail)
  from routine as r,
    plpgsql_check_function_tb(r.oid::regprocedure, r.table_oid::regclass,
      fatal_errors => false, extra_warnings => false, oldtable => r.tgoldtable, newtable => r.tgnewtable) as c
  -- A quoted literal, as in v_list text[] := '{}', counts as text.
  where (c.level = 'warning' and c.detail like 'cast "text" value to %') is not true
  order by 1)
