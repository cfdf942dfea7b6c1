-- Keeps the files just installed and the new versions of their routines.
-- The same files again stay the same release, unless they undid a hot fix to a task.
create or replace function meta.record_release(p_plan jsonb, p_installed jsonb, p_changed_tasks text[])
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_release_id bigint := (select max(release_id) from meta.etl_release);
  v_is_new boolean := p_plan ->> 'is_new';
  v_restored_id bigint := p_plan ->> 'restores';
begin
  -- An upgrade has noted in the last release that it was under way.
  update meta.etl_release set program = regexp_replace(program, '^.*\+unfinished\.(.*)\.(\w+)$', '\1+\2')
  where program like '%+unfinished.%';

  if v_is_new or p_changed_tasks <> '{}' then
    insert into meta.etl_release (release_id, checksum, program, previous_id, restored_id, changed_tasks, author)
    values (coalesce(v_release_id, 0) + 1, p_plan ->> 'checksum', p_plan ->> 'program',
      -- What a rollback from here goes back to.
      case when v_is_new and v_restored_id is null then v_release_id
        else (select previous_id from meta.etl_release where release_id = coalesce(v_restored_id, v_release_id)) end,
      v_restored_id, p_changed_tasks, p_plan ->> 'author')
    returning release_id into v_release_id;

    insert into meta.etl_release_file (release_id, position, source, folder, path, body)
    select v_release_id, f.position, f.source, f.folder, f.path, f.body
    from jsonb_array_elements(p_plan -> 'files') as planned
    cross join jsonb_populate_record(null::meta.etl_release_file, planned) as f
    where not (planned ->> 'is_continuation')::boolean;
  else
    update meta.etl_release set program = p_plan ->> 'program' where release_id = v_release_id;
  end if;

  delete from meta.etl_routine where not p_installed ? routine;
  with changed as (
    update meta.etl_routine set checksum = p_installed ->> routine
    where checksum is distinct from p_installed ->> routine
    returning routine, checksum, path
  )
  insert into meta.etl_routine_version (routine, checksum, definition, path, release_id)
  select routine, checksum, meta.definition(routine), path, v_release_id from changed;

  update meta.etl_routine as r set stamp = live.stamp from meta.live_routines() as live
  where live.routine = r.routine and live.checksum = coalesce(r.hot_fix, r.checksum)
    and live.stamp is distinct from r.stamp;
  return v_release_id;
end $$;
