select t.table_name, null, format('the name "%s" is not all lower-case letters, digits and underscores', n.name)
from warehouse_table as t
cross join lateral (
  select t.name
  union all
  select attname from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped
) as n (name)
where n.name collate "C" !~ '^[a-z_][a-z0-9_]*$'
  and t.table_name not in (select table_name from meta.etl_copy) -- whose names are its source's
