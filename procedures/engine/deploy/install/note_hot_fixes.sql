-- Keeps every change made by hand among the versions, before a deploy can replace it.
create or replace function meta.note_hot_fixes()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.steady_view(routine) from meta.etl_routine
  where routine not like '%)' and meta.checksum(meta.definition(routine)) <> coalesce(hot_fix, checksum);
  perform meta.respell_view(r) from meta.etl_routine as r
  where routine not like '%)' and meta.checksum(meta.definition(routine)) <> coalesce(hot_fix, checksum);
  -- "offset 0" has each definition read only once.
  with noted as (
    update meta.etl_routine as r set hot_fix = nullif(live.checksum, r.checksum)
    from (select routine, meta.checksum(meta.definition(routine)) as checksum from meta.etl_routine offset 0) as live
    where live.routine = r.routine and r.hot_fix is distinct from nullif(live.checksum, r.checksum)
    returning r.routine, r.hot_fix
  )
  insert into meta.etl_routine_version (routine, checksum, definition)
  select routine, hot_fix, meta.definition(routine) from noted as n
  where hot_fix is not null and not exists (
    select from meta.etl_routine_version as v
    where v.routine = n.routine and v.checksum = n.hot_fix and v.release_id is null);
end $$;
