-- The type of each of a table's columns, by its number. A dropped column has NULL.
create or replace function meta.column_types(p_table oid)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select case when not attisdropped then format_type(atttypid, atttypmod) end
    from pg_attribute where attrelid = p_table and attnum > 0 order by attnum);
end $$;
