-- Puts into force the versions that a starting worker has of its steps in Go, and restates the transforms of those that
-- had another.
create or replace function meta.note_step_versions(p_versions jsonb)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_changed text[] := array(
    select key from jsonb_each(p_versions) left join meta.etl_step on worker = key
    where value::integer <> coalesce(version, 1));
begin
  if v_changed = '{}' then
    return;
  end if;
  perform meta.lock_graph();
  insert into meta.etl_step select worker, (p_versions -> worker)::integer from unnest(v_changed) as worker
  on conflict (worker) do update set version = excluded.version;
  perform meta.restate(array(select task_code from meta.transforms where worker = any (v_changed)), 'all');
end $$;
