create or replace view meta.personal_columns as
select c.oid::regclass as relation, a.attname as column_name, a.attnum as column_number
from pg_catalog.pg_class as c
join pg_catalog.pg_attribute as a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
left join meta.classified_columns() as k
  on k.relation = case when c.relispartition then pg_partition_root(c.oid) else c.oid end and k.column_name = a.attname
where c.relkind in ('r', 'p', 'v', 'm', 'f') and c.oid >= 16384 -- those below are PostgreSQL's own
  and coalesce(k.is_personal, meta.sounds_personal(a.attname, a.atttypid));
comment on view meta.personal_columns is 'One row per column that is personal: as classified, or else by its name.';
