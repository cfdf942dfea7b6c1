create or replace view meta.renewed_tables as
select t.table_name, t.producers, c.oid as table_oid, c.relfilenode as file_node,
  c.relkind = 'r' and c.relfilenode <> t.file_node as has_new_file, t.column_types as types_before,
  t.parts as parts_before, t.trigger_version as trigger_before, t.column_versions as columns_before,
  t.defaults as defaults_before, t.defaults_version is distinct from meta.defaults_version(c.oid) as has_set_defaults
from meta.etl_table as t
cross join lateral (
  select oid, relkind, relfilenode, relnatts from pg_catalog.pg_class
  where oid = meta.find_table(t.table_name) offset 0) as c
where t.producers <> '{}' and case
  when t.trigger_version <> coalesce(meta.edit_trigger_version(c.oid), '') then c.oid is not null
  when c.relkind in ('r', 'p') and t.defaults_version is distinct from meta.defaults_version(c.oid) then true
  -- A new type that changes values gives the table a new file, so its columns need not be read.
  when c.relkind = 'r' then (c.relfilenode, c.relnatts::integer, c.oid)
    is distinct from (t.file_node, cardinality(t.column_types), t.parts[1])
  when c.relkind = 'p' then (meta.column_types(c.oid), meta.parts_of(c.oid))
    is distinct from (t.column_types, t.parts) end;
comment on view meta.renewed_tables is
  'One row per task''s table that has other columns, defaults or partitions, another trigger or a new file, as after '
  'truncate, vacuum full, a restore, or being created again.';
