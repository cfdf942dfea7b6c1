-- The tables that this transaction has read since it took meta.scan_counts. A partition stands for its whole table.
create or replace function meta.tables_read_since(p_counts text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select distinct meta.shown_as(coalesce(pg_partition_root(relation), relation))::text
    from (select unnest(meta.scan_counts()) except select unnest(p_counts)) as moved (entry),
      cast(split_part(entry, ' ', 1) as oid) as relation);
end $$;
