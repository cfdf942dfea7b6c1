-- The routines and views that a deploy has added, changed or dropped, as deploy.Routine has them.
-- A hot fix that its file adopts counts as a change.
create or replace function meta.routine_changes(p_before meta.etl_routine[], p_installed jsonb)
returns jsonb language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'routine', r.routine, 'source', r.source, 'overrides', r.overrides,
    'path', case when r.source like '%/' then r.source || r.path else r.path end,
    'change', case
      when not p_installed ? r.routine then 'dropped' when r.checksum is null then 'added' else 'changed' end
  ) order by r.routine), '[]')
  from meta.etl_routine as r
  left join unnest(p_before) as b using (routine)
  where p_installed ->> r.routine is distinct from r.checksum
    or coalesce(r.hot_fix, r.checksum) <> coalesce(b.hot_fix, b.checksum)
$$;
