create or replace function etl.register_pipeline(
  name text, time_zone text default 'UTC', day_start time default '00:00', has_sites boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_before meta.etl_site[];
begin
  perform meta.check_time_zone(time_zone);
  v_before := array(
    select meta.site(s.pipeline, s.site_id) from meta.etl_site as s where s.pipeline = register_pipeline.name);

  perform meta.declare_row('meta.etl_pipeline',
    jsonb_build_object('name', name), jsonb_build_object('time_zone', time_zone, 'day_start', day_start));
  update meta.etl_pipeline as p set has_sites = true
  where p.name = register_pipeline.name and register_pipeline.has_sites and not p.has_sites;

  perform meta.note_declaration('pipeline', name);

  if v_before = '{}' and not (select p.has_sites from meta.etl_pipeline as p where p.name = register_pipeline.name) then
    insert into meta.etl_site (pipeline, site_id) values (register_pipeline.name, 0);
  end if;
  perform meta.follow_calendar(v_before[i]) from generate_subscripts(v_before, 1) as i;
end $$;
comment on function etl.register_pipeline is
  'Declares a pipeline and its calendar. Without sites it has the one site 0. A changed calendar makes everything '
  'stale.';
