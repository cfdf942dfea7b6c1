-- Stores marks. With p_skips_twins, one is left out if another says as much. That one is locked until this commits,
-- so that no run can take it and yet have read the data before the change.
create or replace function meta.add_marks(
  p_marks meta.etl_mark[], p_since timestamptz, p_skips_twins boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp
-- A plan that is cached while there are no marks would scan them for good.
set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  if p_skips_twins then
    p_marks := array(
      select m from unnest(p_marks) as m
      where (
        select true from meta.etl_mark as twin
        where twin.site_id = m.site_id and twin.task_code = m.task_code and twin.source = m.source
          and twin.span @> m.span and twin.only_built = m.only_built and twin.due_at = '-infinity'
          and twin.reach_function is not distinct from m.reach_function
          and twin.keys is null and (m.keys is null or m.reach_function is null)
        limit 1 for key share skip locked) is null);
  end if;
  insert into meta.etl_mark (task_code, site_id, source, span, keys, only_built, reach_function, marked_at)
  select task_code, site_id, source, span, keys, only_built, reach_function, p_since from unnest(p_marks);
end $$;
