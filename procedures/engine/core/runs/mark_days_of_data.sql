-- A snapshot that does not say what changed reports an open window, which stands only for what a reader has built.
-- So its readers with windows are told of the days on which it has data as well. Those follow from its cursor.
create or replace function meta.mark_days_of_data(p_run meta.etl_run, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_run.changed is not null or p_task.grain not in ('snapshot', 'keys') then
    return;
  end if;
  perform meta.mark_all_data(r, meta.site(r.pipeline, s.site_id))
  from meta.readers as r
  cross join lateral (
    select p_run.site_id where r.pipeline = p_task.pipeline
    union all
    select f.reader_site_id from meta.site_feeds as f
    where f.pipeline = p_task.pipeline and f.site_id = p_run.site_id and f.reader_pipeline = r.pipeline
  ) as s (site_id)
  where r.source = p_run.task_code and r.is_windowed;
end $$;
