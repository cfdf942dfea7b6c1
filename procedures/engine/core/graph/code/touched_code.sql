-- The routines and views of tasks that were replaced, created or dropped since they were last read.
create or replace function meta.touched_code()
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp
set jit = off set enable_seqscan = off -- It runs for every request, and must only probe the catalog's indexes.
as $$
begin
  return array(select name from meta.live_code where stamp is distinct from live_stamp);
end $$;
