-- Whether some tasks have yet to show what the running one has: they, or tasks before them, are stale, or they read it.
-- Two tables are compared only in the window that ends last, so that their order of running fails no check.
create or replace function meta.is_catching_up(p_tasks text[], p_running meta.etl_task_config, p_site_id bigint)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_others text[] := array_remove(p_tasks, p_running.task_code);
begin
  if coalesce(v_others, '{}') = '{}' then
    return false;
  end if;
  -- Or two windows that end together would each leave the comparison to the other.
  perform meta.lock_for_check(p_running.pipeline, p_site_id);
  return exists (
    with recursive upstream (task_code) as (
      select unnest(v_others)
      union
      select d.producer
      from upstream join meta.transforms as t using (task_code) join meta.etl_dependency as d using (task_code)
      where t.enabled
    )
    select from upstream
    join meta.transforms as t using (task_code)
    join meta.etl_site as s on s.pipeline = t.pipeline and (s.site_id in (0, p_site_id) or p_site_id = 0)
    where t.task_code = p_running.task_code or t.enabled and meta.stale_of(t.task_code, s.site_id) <> '{}');
end $$;
