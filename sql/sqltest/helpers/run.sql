create function test.run(task_code text, window_start anycompatible default null, window_end anycompatible default null, site_id bigint default null)
returns void language plpgsql as $$
declare
  v_pipeline text := (meta.task(task_code)).pipeline;
  v_sites bigint[] := case when site_id is null then array(select s.site_id from etl.sites as s where s.pipeline = v_pipeline) else array[site_id] end;
begin
  if v_sites = '{}' then
    raise exception 'the pipeline % has no site: pass site_id, or call etl.add_site first', v_pipeline;
  end if;
  perform etl.add_site(site, v_pipeline) from unnest(v_sites) as site
  where not exists (select from etl.sites as s where s.pipeline = v_pipeline and s.site_id = site);
  perform etl.run_task(task_code, site, window_start, window_end) from unnest(v_sites) as site;
end $$;
comment on function test.run is 'Runs one window of a task, with its checks, for one site or for all.';
