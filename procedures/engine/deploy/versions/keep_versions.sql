-- Keeps the routines and the view of a name among the versions, unless they are as deployed or have been kept.
create or replace function meta.keep_versions(p_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  insert into meta.etl_routine_version (routine, checksum, definition)
  select d.routine, live, d.definition
  from meta.definitions_of(p_name) as d, meta.checksum(d.definition) as live
  where not exists (select from meta.etl_routine as r where r.routine = d.routine and r.checksum = live)
    and not exists (
      select from meta.etl_routine_version as v
      where v.routine = d.routine and v.checksum = live and v.release_id is null);
end $$;
