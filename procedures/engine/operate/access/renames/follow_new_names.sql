-- Carries rights and personal columns over to the new names of tables and columns that have been renamed. What was
-- declared for an old name stays as well, for the table that may take it.
create or replace function meta.follow_new_names()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.follow_table_name(k) from meta.etl_classified as k join pg_class as c on c.oid = k.table_oid
  where k.table_name <> k.table_oid::text;

  -- A dump may number columns anew, so a number counts only once its name is gone.
  with known (table_oid, table_name, column_name, column_number) as (
    select table_oid, table_name, key, value::smallint from meta.etl_classified, jsonb_each_text(hidden_columns)
  )
  insert into meta.etl_personal_column (table_name, column_name, is_personal)
  select k.table_name, a.attname, true
  from known as k
  join pg_attribute as a on a.attrelid = k.table_oid and a.attnum = k.column_number and not a.attisdropped
  where a.attname <> k.column_name and meta.column_type(k.table_oid, k.column_name) is null
  on conflict do nothing;
end $$;
