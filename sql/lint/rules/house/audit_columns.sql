-- Each audit column has two accepted names.
select t.table_name, null,
  format('the table lacks the audit columns %s', string_agg(a.names[1], ', ' order by a.position))
from own_table as t
join (values
  (1, array['create_time', 'dw_create_dt']),
  (2, array['modify_time', 'dw_modify_dt']),
  (3, array['source', 'data_source']),
  (4, array['delete_flag'])
) as a (position, names) on a.names[1] <> 'source' or t.layer in ('STG', 'ODS')
where t.layer <> 'DIM' and not starts_with(t.name, 'dim_')
  and not exists (select from pg_attribute where attrelid = t.oid and attname = any (a.names))
group by t.table_name
