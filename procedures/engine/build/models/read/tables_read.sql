-- The users' tables that this transaction has read so far, by its locks.
create or replace function meta.tables_read()
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select distinct meta.shown_as(l.relation)::text
    from pg_lock_status() as l
    where l.pid = pg_backend_pid() and l.mode = 'AccessShareLock' and (
      select c.relkind in ('r', 'p', 'm', 'f') and c.relpersistence <> 't' and meta.holds_data(c.relnamespace)
      from pg_class as c where c.oid = l.relation));
end $$;
