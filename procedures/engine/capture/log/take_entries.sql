-- Removes and returns entries of the log.
create or replace function meta.take_entries(p_places tid[])
returns meta.etl_change[] language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A scan would compare each row with each place.
as $$
declare
  v_entries meta.etl_change[];
begin
  with taken as (delete from meta.etl_change as e where ctid = any (p_places) returning e)
  select array_agg(e) into v_entries from taken;
  return v_entries;
end $$;
