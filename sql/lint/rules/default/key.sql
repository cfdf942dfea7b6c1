-- What is landed as it came may repeat, and a model has whatever rows its query gives.
select table_name, null,
  'the table has no primary key or unique index; if that is meant, say "no key" and why in its comment'
from warehouse_table as t
where is_table and layer is distinct from 'STG' and oid not in (select table_oid from model)
  and coalesce(comment, '') !~* '\mno key\M'
  and not exists (select from pg_index where indrelid = t.oid and (indisunique or indisexclusion))
