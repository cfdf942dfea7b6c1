-- Those of some watched tables that have entries in the log; with a transaction's id, entries that it wrote.
create or replace function meta.logged_tables(p_table_names text[], p_transaction_id xid8 default null)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp
-- The log is empty whenever it is analyzed, but may be full of rows that are waiting for a vacuum.
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
begin
  return array(
    select name from unnest(p_table_names) as name
    where (
      select true from meta.etl_change
      where table_name = name collate "C"
        and transaction_id between coalesce(p_transaction_id, '0') and coalesce(p_transaction_id, '18446744073709551615')
      limit 1)
    order by name);
end $$;
