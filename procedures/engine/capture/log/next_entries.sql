-- Where the next entries of a watched table's log lie: as many as fit in memory together. is_all: there are no more.
-- With a transaction's id, only those that it wrote.
create or replace function meta.next_entries(
  p_table_name text, p_transaction_id xid8 default null, out places tid[], out is_all boolean)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_most_entries constant integer := 50000;
  c_most_bytes constant integer := 32 * 1024 * 1024;
begin
  select coalesce(array_agg(place) filter (where bytes_before < c_most_bytes), '{}'),
    count(*) < c_most_entries and coalesce(max(bytes_before), 0) < c_most_bytes
  into places, is_all
  from (
    select ctid as place,
      coalesce(sum(pg_column_size(rows)) over (rows between unbounded preceding and 1 preceding), 0) as bytes_before
    from meta.etl_change
    where table_name = p_table_name and (p_transaction_id is null or transaction_id = p_transaction_id)
    limit c_most_entries) as entry;
end $$;
