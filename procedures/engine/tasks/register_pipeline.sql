create or replace function etl.register_pipeline(name text, time_zone text default 'UTC', day_start time default '00:00', has_sites boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_before meta.etl_site[];
begin
  perform meta.check_time_zone(time_zone);
  v_before := array(select meta.site(s.pipeline, s.site_id) from meta.etl_site as s where s.pipeline = register_pipeline.name);

  insert into meta.etl_pipeline as p (name, time_zone, day_start, has_sites)
  values (register_pipeline.name, register_pipeline.time_zone, register_pipeline.day_start, register_pipeline.has_sites)
  on conflict on constraint etl_pipeline_pkey do update
  set time_zone = excluded.time_zone, day_start = excluded.day_start, has_sites = p.has_sites or excluded.has_sites;

  if not has_sites and v_before = '{}' then
    insert into meta.etl_site (pipeline, site_id) values (register_pipeline.name, 0);
  end if;
  perform meta.follow_calendar(v_before[i]) from generate_subscripts(v_before, 1) as i;
end $$;
comment on function etl.register_pipeline is 'Declares a pipeline and its calendar. Without sites it has the one site 0. A changed calendar makes everything stale.';
