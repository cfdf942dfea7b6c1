-- The relations and functions that a view or a function names. PostgreSQL knows a view's. A function's are found
-- by the words of its source, so there may be too many: a name without a schema matches in any.
create or replace function meta.named_objects(p_class regclass, p_object oid)
returns table (class regclass, object oid) language plpgsql stable set search_path = pg_catalog, pg_temp
rows 5 -- With the default of 1000, a recursive caller would set up a hash table as large as work_mem allows.
as $$
declare
  v_code text;
begin
  if p_class = 'pg_class'::regclass then
    return query
    select distinct case when o.oid is null then d.refclassid::regclass else 'pg_proc' end,
      coalesce(o.oprcode::oid, d.refobjid)
    from pg_rewrite as w
    join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid
    left join pg_operator as o on d.refclassid = 'pg_operator'::regclass and o.oid = d.refobjid
    where w.ev_class = p_object and d.refobjid <> p_object and meta.is_plain_view(p_object)
      and d.refclassid = any ('{pg_class,pg_proc,pg_operator}'::regclass[]);
    return;
  end if;

  return query -- of an aggregate
  select 'pg_proc'::regclass, f::oid from pg_aggregate, unnest(array[aggtransfn, aggfinalfn]) as f
  where aggfnoid = p_object and f <> 0;

  v_code := meta.function_code(p_object);
  return query
  with name as (
    select distinct m[1] is not null as may_be_table, m[2] as schema_name, m[3] as name, m[4] is not null as is_call
    from regexp_matches(v_code, '(\m(?:from|join|table|only)[\s(]+|,\s*)?(?:(\w+)\.)?(\w+)(\s*\()?', 'g') as m
  )
  select 'pg_class'::regclass, c.oid
  from name join pg_class as c on lower(c.relname) = name.name join pg_namespace as n on n.oid = c.relnamespace
  where not is_call and c.relkind in ('r', 'p', 'v', 'm', 'f') and c.relpersistence <> 't'
    and coalesce(lower(n.nspname) = schema_name, may_be_table and (meta.holds_data(n.oid) or n.nspname = 'pg_catalog'))
  union
  select 'pg_proc'::regclass, p.oid
  from name join pg_proc as p on lower(p.proname) = name.name join pg_namespace as n on n.oid = p.pronamespace
  where is_call and p.oid >= 16384 -- those below are PostgreSQL's own
    and n.nspname <> 'pg_catalog' and coalesce(lower(n.nspname) = schema_name, meta.holds_data(n.oid));

  if (select strpos(coalesce(pg_get_function_sqlbody(oid), prosrc), '"') from pg_proc where oid = p_object) = 0 then
    return;
  end if;
  return query -- A name that needs quotes may not be one word.
  select o.class, o.oid
  from (
    select 'pg_class'::regclass, oid, relnamespace, relname from pg_class
    where relkind in ('r', 'p', 'v', 'm', 'f') and relpersistence <> 't'
    union all
    select 'pg_proc', oid, pronamespace, proname from pg_proc
  ) as o (class, oid, schema, name)
  join pg_namespace as n on n.oid = o.schema
  where meta.holds_data(n.oid) and strpos(v_code, lower(case
    when o.name ~ '\W' then o.name when n.nspname ~ '\W' then n.nspname || '.' || o.name end)) > 0;
end $$;
