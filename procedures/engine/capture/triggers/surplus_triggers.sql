-- A function is dropped last. That also drops its triggers on tables that are not Strata's own.
create or replace view meta.surplus_triggers as
with function as materialized (
  select p.oid, p.oid::regproc::text as name, w.table_name,
    array(select part::oid from meta.table_parts(meta.table_behind(meta.find_table(w.table_name)))) as parts,
    array(select distinct name from meta.wanted_triggers(w.table_name)) as trigger_names
  from pg_catalog.pg_proc as p
  left join meta.etl_watch as w on w.is_active and meta.capture_function(w.table_name) = 'strata_capture.' || p.proname
  where p.pronamespace = to_regnamespace('strata_capture')
    -- A watch that has no shape yet counts on the triggers that it was upgraded with.
    and not exists (select from meta.etl_watch where is_active and shape is null)
)
select f.name as function_name, false as is_last,
  format('drop trigger if exists %I on %s', t.tgname, t.tgrelid::regclass) as statement,
  t.tgrelid::regclass as on_table
from function as f
join pg_catalog.pg_depend as d on d.refclassid = 'pg_proc'::regclass and d.refobjid = f.oid
  and d.classid = 'pg_trigger'::regclass
join pg_catalog.pg_trigger as t on t.oid = d.objid and t.tgparentid = 0
join pg_catalog.pg_class as c on c.oid = t.tgrelid and pg_has_role(c.relowner, 'usage')
where f.table_name is null
  or meta.find_table(f.table_name) is not null and (t.tgrelid <> all (f.parts) or t.tgname <> all (f.trigger_names))
union all
select name, true, format('drop function if exists %s() cascade', name), null from function where table_name is null;
comment on view meta.surplus_triggers is
  'One row per statement that removes what is left of a watch, on a table that it no longer covers.';
