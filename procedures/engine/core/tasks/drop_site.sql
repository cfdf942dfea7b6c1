create or replace function etl.drop_site(site_id bigint, pipeline text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_pipeline text := meta.choose_pipeline(pipeline, null, site_id);
begin
  perform meta.check_name('site',
    site_id::text, array(select s.site_id::text from meta.etl_site as s where s.pipeline = v_pipeline));
  perform pg_advisory_xact_lock(meta.schedules_lock_key());
  perform meta.lock_site(v_pipeline, site_id);
  if exists (select from meta.open_requests as p where p.pipeline = v_pipeline and p.site_id = site_id) then
    raise exception 'the site % is part of an unfinished request: wait for that, or cancel it', site_id
      using errcode = 'object_in_use';
  end if;

  -- Should the site be added again, it is rebuilt, because changes meanwhile marked nothing and its calendar may
  -- differ.
  perform meta.mark_for_rebuild(v_pipeline, site_id);

  delete from meta.etl_site as s where s.pipeline = v_pipeline and s.site_id = site_id;
  -- A model keeps all of its query's rows, so what this site had yet to do falls to the others.
  perform etl.mark_stale(m.task_code) from meta.etl_model as m where m.pipeline = v_pipeline;
  delete from meta.etl_schedule as c where c.pipeline = v_pipeline and c.site_id = site_id;
  delete from meta.etl_schedule_site as d using meta.etl_schedule as c
  where c.name = d.name and c.pipeline = v_pipeline and d.site_id = site_id;
  update meta.etl_incident as i set resolved_at = clock_timestamp()
  where i.pipeline = v_pipeline and i.site_id = site_id and i.resolved_at is null;
end $$;
comment on function etl.drop_site is
  'Takes a site, and its own schedules, out of a pipeline: a store that closed, or a mistyped id. Its rows stay.';
