create or replace view meta.privileges as
with candidate as materialized (
  select c.oid::regclass as relation, c.relkind, c.relnamespace, c.reloptions, meta.right_to(c.oid) as right_name
  from pg_class as c
  where c.relkind in ('r', 'p', 'v') and not c.relispartition and pg_has_role(c.relowner, 'usage')
    and c.relname !~ '(^|_)console_'
    and (c.relnamespace::regnamespace::text in ('dws', 'dm', 'ads')
      or c.oid in (select to_regclass(object_name) from meta.etl_access_rule where object_name not like '%()'))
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
    format('select (%s) on table %s', string_agg(quote_ident(a.attname), ', ' order by a.attnum), r.relation)
      as privilege
  from readable as r
  join pg_attribute as a on a.attrelid = r.relation and a.attnum > 0 and not a.attisdropped
  where not meta.is_hidden_column(a.attname, a.atttypid)
  group by r.relation, r.relkind, r.relnamespace, r.right_name
  union all
  select a.right_name, p.pronamespace, null, 'execute on routine ' || p.oid::regprocedure
  from meta.etl_access_rule as a
  join pg_proc as p on p.oid = case when a.object_name like '%()' then to_regproc(rtrim(a.object_name, '()')) end
)
select right_name, privilege, table_id from granted where right_name is not null
union
select right_name, 'usage on schema ' || schema_id::regnamespace, null from granted where right_name is not null;
comment on view meta.privileges is
  'One row per right and privilege that it stands for. table_id is set where rows are limited by site.';
