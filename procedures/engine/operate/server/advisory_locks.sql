create or replace view meta.advisory_locks as
select pid, classid::bigint << 32 | objid::bigint as key, mode, granted
from pg_catalog.pg_locks
where locktype = 'advisory' and objsubid = 1
  and database = (select oid from pg_catalog.pg_database where datname = current_database());
comment on view meta.advisory_locks is
  'One row per advisory lock of this database that a session holds or waits for, with its key in one piece.';
