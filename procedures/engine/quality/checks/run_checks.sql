create or replace function etl.run_checks(
  pipeline text default null, site_id bigint default null, tasks text[] default null,
  window_start anycompatible default null, window_end anycompatible default null)
returns table (check_name text, task_code text, site bigint, open_failures bigint, failures jsonb)
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_pipeline text := meta.choose_pipeline(run_checks.pipeline, tasks, run_checks.site_id);
  v_tasks text[] := meta.choose_tasks(v_pipeline, tasks, null, null, '{}');
  v_start text := meta.moment_text(window_start);
  v_end text := meta.moment_text(window_end);
  v_checks meta.etl_check[];
  v_site meta.etl_site;
begin
  perform meta.check_site(v_pipeline, run_checks.site_id);
  for v_site in
    select (meta.site(s.pipeline, s.site_id)).* from meta.etl_site as s
    where s.pipeline = v_pipeline and s.site_id = coalesce(run_checks.site_id, s.site_id)
    order by s.site_id
  loop
    v_checks := array(select meta.checks_of(v_tasks));
    perform meta.check_stored_data(v_checks, v_site, v_start, v_end);

    return query
    select c.check_name, c.task_code, v_site.site_id, f.total, f.failures
    from unnest(v_checks) with ordinality as c
    cross join meta.open_failures(c.check_name, v_site, v_start, v_end) as f
    order by c.ordinality;

    perform meta.lock_site(v_pipeline, v_site.site_id);
    perform meta.review_checks(v_pipeline, v_site.site_id);
  end loop;
end $$;
comment on function etl.run_checks is
  'Runs checks on the stored data, changed or not, keeps the results, and returns the failing windows of each check '
  'and site.';
