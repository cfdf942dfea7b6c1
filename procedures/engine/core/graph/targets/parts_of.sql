-- A table and its partitions, for meta.etl_table.parts. Unlike meta.table_parts, it does not look under each leaf.
create or replace function meta.parts_of(p_table oid)
returns oid[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return p_table || array(
    with recursive part (oid) as (
      select inhrelid from pg_inherits where inhparent = p_table
      union all
      select inhrelid from part join pg_inherits on inhparent = part.oid
      where part.oid = any (array(select partrelid from pg_partitioned_table))
    )
    select oid from part order by oid);
end $$;
