-- It joins the catalog, as to_regclass would refuse a role that may not use the schema ods.
create or replace view meta.ods_storage as
select e.task_code, v.oid::regclass as view_oid, t.oid::regclass as table_oid, part.has_rows, part.text_column
from meta.etl_endpoint as e
cross join (values ('_rows_', true, 'template_values'), ('_templates_', false, 'template'))
  as part (prefix, has_rows, text_column)
join pg_catalog.pg_class as v on v.relname = e.entity::name and v.relnamespace = to_regnamespace('ods')
join pg_catalog.pg_class as t on t.relname = (part.prefix || e.entity)::name and t.relnamespace = v.relnamespace;

comment on view meta.ods_storage is
  'One row per table behind an entity''s view, with the column that holds parts of payloads as text.';
