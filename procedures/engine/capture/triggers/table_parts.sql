-- A table with all its partitions or children. Unlike pg_partition_tree, it locks none of them.
create or replace function meta.table_parts(p_table regclass)
returns table (part regclass) language sql stable as $$
  with recursive tree (part) as (
    select p_table::oid where p_table is not null
    union
    select i.inhrelid from tree join pg_catalog.pg_inherits as i on i.inhparent = tree.part
  )
  select part::regclass from tree
$$;
