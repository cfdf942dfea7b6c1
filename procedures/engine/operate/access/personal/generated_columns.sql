create or replace view meta.generated_columns as
select g.attrelid::regclass::text as table_name, g.attname as column_name,
  s.attname as source_column, s.atttypid as source_type,
  case when meta.sounds_free_form(s.attname, s.atttypid) then pg_get_expr(e.adbin, e.adrelid)
  end as free_form_expression
from pg_catalog.pg_attrdef as e
join pg_catalog.pg_attribute as g on g.attrelid = e.adrelid and g.attnum = e.adnum and g.attgenerated <> ''
join pg_catalog.pg_depend as d
  on d.classid = 'pg_catalog.pg_attrdef'::regclass and d.objid = e.oid
    and d.refclassid = 'pg_catalog.pg_class'::regclass and d.refobjid = e.adrelid and d.refobjsubid <> e.adnum
join pg_catalog.pg_attribute as s on s.attrelid = e.adrelid and s.attnum = d.refobjsubid
where g.attname !~* 'masked'
  and (g.attrelid::regclass::text, g.attname) not in (select table_name, column_name from meta.etl_personal_column);
comment on view meta.generated_columns is
  'One row per generated column and one that it is computed from, unless it is classified or named as masked.';
