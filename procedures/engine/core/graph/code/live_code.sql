-- A catalog row's xmin and ctid move whenever it is replaced, even by the same text. The stamp of a view also has the
-- names of its tables. Printing its query would lock them.
create or replace view meta.live_code as
select c.name, c.stamp, c.meaning, c.version, v.stamp is not null as is_view, concat(r.stamp, v.stamp) as live_stamp
from meta.etl_code as c
cross join lateral (
  select string_agg(concat(p.xmin, p.ctid), ' ') from pg_catalog.pg_proc as p
  where p.proname = c.bare_name
    and (select nspname from pg_catalog.pg_namespace where oid = p.pronamespace) = c.schema_name) as r (stamp)
cross join lateral (
  select min((
    select concat(w.xmin, w.ctid, array(
      select distinct d.refobjid::regclass::text from pg_catalog.pg_depend as d
      where d.classid = w.tableoid and d.objid = w.oid and d.refclassid = t.tableoid order by 1))
    from pg_catalog.pg_rewrite as w where w.ev_class = t.oid and w.rulename = '_RETURN'))
  from pg_catalog.pg_class as t
  where t.relname = c.bare_name and t.relkind = 'v'
    and (select nspname from pg_catalog.pg_namespace where oid = t.relnamespace) = c.schema_name) as v (stamp);
comment on view meta.live_code is 'One row per row of meta.etl_code, with the stamp that it has now.';
