-- Entries of the log, which stay in it.
create or replace function meta.entries_at(p_places tid[])
returns meta.etl_change[] language plpgsql stable set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A scan would compare each row with each place.
as $$
begin
  return array(select e from meta.etl_change as e where ctid = any (p_places));
end $$;
