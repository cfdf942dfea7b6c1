-- A dimension may be loaded in the DWD layer, and a fetched entity is named by its schema alone.
-- So is a model in a schema of the user's own. A copy or a history may keep its source's name.
select table_name, null, format('a table of the %s layer starts with %s', layer, l.prefix)
from warehouse_table join layer as l using (layer)
where not starts_with(lower(name), l.prefix)
  and not (layer = 'DWD' and starts_with(lower(name), 'dim_'))
  and not (schema_name = 'ods' and name in (select entity from meta.etl_endpoint))
  and table_name not in (select table_name from meta.etl_copy)
  and not exists (select from model where table_oid = warehouse_table.oid and has_own_schema)
