create or replace view meta.privileges as
with candidate as materialized (
  select c.oid::regclass as relation, c.relkind, c.relnamespace, c.reloptions, t.right_name
  from meta.table_rights as t join pg_class as c on c.oid = t.relation
  where t.right_name is not null and c.relkind in ('r', 'p', 'v') and c.relname !~ '(^|_)console_'
    -- Even a superuser's call grants only what Strata's role can take back.
    and pg_has_role((select meta.owner_role()), c.relowner, 'usage')
), readable as (
  -- A view reads with its owner's rights, past the row policies. So it must give that up, or filter by itself.
  select r.*
  from candidate as r
  cross join lateral (
    select array_agg(option_name) from pg_options_to_table(r.reloptions) where option_value in ('true', 'on')
  ) as o (options)
  where r.relkind <> 'v' or r.right_name = 'enqueuer' or 'security_invoker' = any (o.options)
    or 'security_barrier' = any (o.options) and exists (
      select from pg_rewrite as w join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid
      where w.ev_class = r.relation and d.refclassid = 'pg_proc'::regclass
        and d.refobjid = to_regproc('etl.readable_sites'))
), granted as (
  -- Columns are named one by one: a grant on the whole table would cover any that is added later.
  select r.right_name, r.relnamespace as schema_id,
    case when r.relkind <> 'v' and r.right_name <> 'enqueuer' then r.relation end as table_id,
    format('select (%s) on table %s', c.names, r.relation) as privilege,
    array(
      select g.grantee from pg_attribute as a, aclexplode(a.attacl) as g
      where a.attrelid = r.relation and g.privilege_type = 'SELECT'
      group by g.grantee having array_agg(a.attnum) @> c.numbers) as holders,
    r.relation, c.columns
  from readable as r
  join (
    select attrelid, string_agg(quote_ident(attname), ', ' order by attnum) as names, array_agg(attnum) as numbers,
      array_agg(attname::text order by attnum) as columns
    from pg_attribute
    where attrelid = any (array(select relation::oid from readable)) and attnum > 0 and not attisdropped
      and (attrelid, attnum) not in (select relation::oid, column_number from meta.withheld_columns)
    group by attrelid
  ) as c on c.attrelid = r.relation
  union all
  select a.right_name, p.pronamespace, null, 'execute on routine ' || p.oid::regprocedure,
    array(select grantee from aclexplode(p.proacl)), null, null
  from meta.etl_access_rule as a
  join pg_proc as p on p.oid = case when a.object_name like '%()' then to_regproc(rtrim(a.object_name, '()')) end
)
select right_name, privilege, table_id, holders, relation, columns from granted where right_name is not null
union
select right_name, 'usage on schema ' || schema_id::regnamespace, null,
  array(select grantee from aclexplode(n.nspacl) where privilege_type = 'USAGE'), null, null
from (select distinct right_name, schema_id from granted where right_name is not null) as used
join pg_namespace as n on n.oid = schema_id;
comment on view meta.privileges is
  'One row per right and privilege that it stands for, with the roles that hold that now. table_id is set where rows '
  'are limited by site.';
