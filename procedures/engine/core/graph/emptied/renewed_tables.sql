create or replace view meta.renewed_tables as
select t.table_name, t.producers, c.oid as table_oid, c.relfilenode as file_node, t.file_node is not null as was_known
from meta.etl_table as t
cross join lateral (
  select oid, relkind, relfilenode from pg_catalog.pg_class where oid = meta.find_table(t.table_name) offset 0) as c
where t.producers <> '{}' and c.relkind = 'r' and c.relfilenode is distinct from t.file_node;
comment on view meta.renewed_tables is
  'One row per task''s table that has a new file, as after truncate, vacuum full, a restore, or being created again.';
