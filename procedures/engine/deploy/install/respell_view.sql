-- Another major version of PostgreSQL spells the same view differently. If a view's recorded definition
-- now reads as the view itself does, the record takes the new spelling, so that this is not taken for a hot fix.
create or replace function meta.respell_view(p_routine meta.etl_routine)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_recorded text := coalesce(p_routine.hot_fix, p_routine.checksum);
  v_live text := meta.definition(p_routine.routine);
  v_respelt text;
begin
  if p_routine.routine like '%)' or v_live is null then
    return;
  end if;
  begin
    execute (
      select definition from meta.etl_routine_version
      where routine = p_routine.routine and checksum = v_recorded limit 1);
    v_respelt := meta.definition(p_routine.routine);
    raise exception 'undo';
  exception when others then
    null; -- Either that, or the recorded definition no longer fits, which is a real change.
  end;
  if v_respelt = v_live then
    update meta.etl_routine_version set checksum = meta.checksum(v_live), definition = v_live
    where routine = p_routine.routine and checksum = v_recorded;
    update meta.etl_routine set
      checksum = case when hot_fix is null then meta.checksum(v_live) else checksum end,
      hot_fix = case when hot_fix is not null then meta.checksum(v_live) end
    where routine = p_routine.routine;
  end if;
end $$;
