-- Marks all of a site for rebuilding if its calendar is no longer p_before.
create or replace function meta.follow_calendar(p_before meta.etl_site)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_mark (task_code, site_id, is_rebuild)
  select t.task_code, s.site_id, true
  from meta.site(p_before.pipeline, p_before.site_id) as s
  join meta.etl_task_config as t on t.pipeline = s.pipeline and t.grain <> 'source'
  where (s.time_zone, s.day_start) <> (p_before.time_zone, p_before.day_start)
    and exists (select from meta.etl_run as r where r.site_id = s.site_id and r.task_code = t.task_code and r.finished_at is null
                union all
                select from meta.etl_cursor as c where c.site_id = s.site_id and c.task_code = t.task_code)
$$;
