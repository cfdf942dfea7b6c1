create or replace view meta.lapsed_watches as
select w.table_name
from meta.etl_watch as w
except
select format('%I.%I', n.nspname, c.relname)
from pg_catalog.pg_trigger as t
left join meta.ods_storage as s on s.table_oid = t.tgrelid
join pg_catalog.pg_class as c on c.oid = coalesce(s.view_oid, t.tgrelid)
join pg_catalog.pg_namespace as n on n.oid = c.relnamespace
where t.tgname = 'strata_watch_insert' and t.tgenabled <> 'D';
comment on view meta.lapsed_watches is 'One row per watched table that no longer reports its changes: it was dropped or replaced, or its triggers were disabled.';
