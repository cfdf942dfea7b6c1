-- Those of some watched tables that have entries in the log; with a transaction's id, entries that it wrote.
create or replace function meta.logged_tables(p_table_names text[], p_transaction_id xid8 default null)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every request calls it, and planning takes longer than running.
as $$
begin
  return array(
    select name from (
      select distinct table_name from meta.etl_change
      where p_transaction_id is null or transaction_id = p_transaction_id) as logged (name)
    where name = any (p_table_names)
    order by name);
end $$;
