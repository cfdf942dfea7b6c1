-- The users' tables that this transaction has read, by its locks, each as its oid and how often it was scanned.
-- The count shows a second read of a table whose lock is held already.
create or replace function meta.scan_counts()
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select concat_ws(' ', l.relation, pg_stat_get_xact_numscans(l.relation),
      (select sum(pg_stat_get_xact_numscans(indexrelid)) from pg_index where indrelid = l.relation))
    from pg_lock_status() as l
    where l.pid = pg_backend_pid() and l.mode = 'AccessShareLock' and (
      select c.relkind in ('r', 'p', 'm', 'f') and c.relpersistence <> 't' and meta.holds_data(c.relnamespace)
      from pg_class as c where c.oid = l.relation));
end $$;
