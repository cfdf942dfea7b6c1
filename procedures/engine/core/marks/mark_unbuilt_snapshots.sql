-- A snapshot may have a row, such as a count of 0, where what it reads has none and so reports no change. It is
-- therefore due at each site at which anything has run. Returns those that this makes stale.
create or replace function meta.mark_unbuilt_snapshots(p_pipeline text, p_site_id bigint default null)
returns setof text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[] := array(select task_code from meta.etl_task_config where pipeline = p_pipeline);
begin
  return query
  insert into meta.etl_mark (task_code, site_id)
  select t.task_code, s.site_id
  from meta.transforms as t
  join meta.etl_site as s using (pipeline)
  where t.pipeline = p_pipeline and t.grain = 'snapshot' and s.site_id = coalesce(p_site_id, s.site_id)
    and not exists (select from meta.etl_cursor where task_code = t.task_code and site_id = s.site_id)
    and not exists (select from meta.etl_mark where task_code = t.task_code and site_id = s.site_id)
    and not exists (select from meta.unfinished_runs where task_code = t.task_code and site_id = s.site_id)
    and exists (select from meta.etl_cursor where task_code = any (v_tasks) and site_id = s.site_id)
  returning task_code;
end $$;
