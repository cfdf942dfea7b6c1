create or replace view meta.privileges as
with readable as materialized (
  select c.oid::regclass as relation, c.relkind, c.relnamespace, meta.right_to(c.oid) as right_name
  from pg_class as c
  where c.relkind in ('r', 'p', 'v') and not c.relispartition and pg_has_role(c.relowner, 'usage') and c.relname !~ '(^|_)console_'
    and (c.relnamespace::regnamespace::text in ('dws', 'dm', 'ads') or c.oid in (select to_regclass(object_name) from meta.etl_access_rule where object_name not like '%()'))
), granted as (
  select r.right_name, r.relnamespace as schema_id, case when r.relkind <> 'v' and r.right_name <> 'enqueuer' then r.relation end as table_id,
    (select case when bool_or(is_phone) then format('select (%s)', string_agg(quote_ident(attname), ', ' order by attnum) filter (where not is_phone)) else 'select' end
     from pg_attribute, lateral (select attname ~* 'mobile|phone|手机|电话' and attname !~* 'masked' and atttypid <> 'boolean'::regtype) as p (is_phone)
     where attrelid = r.relation and attnum > 0 and not attisdropped having not bool_and(is_phone)) || ' on table ' || r.relation as privilege
  from readable as r
  -- A view reads with its owner's rights, past the row policies. So it must filter by itself, or give that up.
  where r.relkind <> 'v' or r.right_name = 'enqueuer'
    or exists (select from pg_class as c, pg_options_to_table(c.reloptions) where c.oid = r.relation and option_name = 'security_invoker' and option_value in ('true', 'on'))
    or exists (
      select from pg_class as c, pg_options_to_table(c.reloptions), pg_rewrite as w, pg_depend as d
      where c.oid = r.relation and option_name = 'security_barrier' and option_value in ('true', 'on') and w.ev_class = c.oid
        and d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_proc'::regclass and d.refobjid = to_regproc('etl.readable_sites'))
  union all
  select a.right_name, p.pronamespace, null, 'execute on routine ' || p.oid::regprocedure
  from meta.etl_access_rule as a join pg_proc as p on p.oid = case when a.object_name like '%()' then to_regproc(rtrim(a.object_name, '()')) end
)
select right_name, privilege, table_id from granted where right_name is not null and privilege is not null
union
select right_name, 'usage on schema ' || schema_id::regnamespace, null from granted where right_name is not null;
comment on view meta.privileges is 'One row per right and privilege that it stands for. table_id is set where rows are limited by site.';
