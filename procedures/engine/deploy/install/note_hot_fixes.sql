-- Keeps every change made by hand among the versions, before a deploy can replace it.
create or replace function meta.note_hot_fixes()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_changed text[] := array(
    select routine from meta.etl_routine as r join meta.live_routines() as live using (routine)
    where live.checksum is distinct from coalesce(r.hot_fix, r.checksum));
begin
  if v_changed = '{}' then
    return;
  end if;
  perform meta.steady_view(routine) from unnest(v_changed) as routine;
  perform meta.respell_view(r) from meta.etl_routine as r
  where routine = any (v_changed) and meta.checksum(meta.definition(routine)) <> coalesce(hot_fix, checksum);

  with noted as (
    update meta.etl_routine set hot_fix = nullif(meta.checksum(meta.definition(routine)), checksum), stamp = null
    where routine = any (v_changed)
    returning routine, hot_fix
  )
  insert into meta.etl_routine_version (routine, checksum, definition)
  select routine, hot_fix, meta.definition(routine) from noted as n
  where hot_fix is not null and not exists (
    select from meta.etl_routine_version as v
    where v.routine = n.routine and v.checksum = n.hot_fix and v.release_id is null);
end $$;
