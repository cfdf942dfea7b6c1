-- Whether this transaction has a lock for which the writers of some table wait. If so, it should not wait itself.
create or replace function meta.holds_up_writers()
returns boolean language sql set search_path = pg_catalog, pg_temp as $$
  select exists (
    select from pg_locks
    where pid = pg_backend_pid() and locktype = 'relation'
      and mode in ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock'))
$$;
