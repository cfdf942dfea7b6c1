-- A table and its partitions of the first level, for meta.etl_table.parts.
create or replace function meta.parts_of(p_table oid)
returns oid[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return p_table || array(select inhrelid from pg_inherits where inhparent = p_table order by inhrelid);
end $$;
