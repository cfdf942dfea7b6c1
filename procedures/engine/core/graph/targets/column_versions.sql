-- Moves when a table's columns are altered, even to the type that they had, and not with a vacuum full.
create or replace function meta.column_versions(p_table oid)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (select string_agg(xmin::text, ' ' order by attnum) from pg_attribute where attrelid = p_table and attnum > 0);
end $$;
