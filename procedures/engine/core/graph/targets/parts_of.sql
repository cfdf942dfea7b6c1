-- A table and then its partitions, for meta.etl_table.parts.
create or replace function meta.parts_of(p_table oid)
returns oid[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return p_table || array(select part::oid from meta.table_parts(p_table) where part <> p_table order by 1);
end $$;
