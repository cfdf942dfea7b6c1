create or replace function etl.add_site(
  site_id bigint, pipeline text default null, time_zone text default null, day_start time default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_pipeline text := meta.choose_pipeline(pipeline, null, null);
  v_before meta.etl_site := meta.site(v_pipeline, site_id);
begin
  if site_id is null or site_id < 0 then
    raise exception 'a site''s id is a whole number, 0 or more, not %', site_id
      using errcode = 'invalid_parameter_value';
  end if;
  perform meta.check_time_zone(time_zone);
  insert into meta.etl_site (pipeline, site_id, time_zone, day_start) select v_pipeline, site_id, time_zone, day_start
  where not exists (select from meta.etl_site as s where s.pipeline = v_pipeline and s.site_id = site_id)
  on conflict do nothing;

  if not found then
    update meta.etl_site as s
    set time_zone = coalesce(time_zone, s.time_zone), day_start = coalesce(day_start, s.day_start)
    where s.pipeline = v_pipeline and s.site_id = site_id and (time_zone is not null or day_start is not null);
    perform meta.follow_calendar(v_before);
    return;
  end if;

  update meta.etl_pipeline as p set has_sites = true where p.name = v_pipeline and not p.has_sites and site_id <> 0;
  if found and not exists (select from meta.etl_request as q where q.pipeline = v_pipeline) then
    delete from meta.etl_site as s where s.pipeline = v_pipeline and s.site_id = 0;
  end if;
  perform etl.mark_stale(m.task_code, site_id) from meta.etl_model as m where m.pipeline = v_pipeline;
  -- Watched tables and other pipelines may have data for it already.
  perform meta.mark_all_data(r, meta.site(v_pipeline, site_id))
  from meta.readers as r
  where r.pipeline = v_pipeline
    and r.source not in (select t.task_code from meta.etl_task_config as t where t.pipeline = v_pipeline);
end $$;
comment on function etl.add_site is
  'Adds a site to a pipeline, or changes its zone or day start, which makes all of it stale.';
