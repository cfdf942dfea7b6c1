create or replace function etl.run_checks(
  pipeline text default null, site_id bigint default null, tasks text[] default null,
  window_start anycompatible default null, window_end anycompatible default null)
returns table (check_name text, task_code text, site bigint, open_failures bigint, failures jsonb) language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_column
declare
  v_pipeline text := meta.choose_pipeline(run_checks.pipeline, tasks, run_checks.site_id);
  v_tasks text[] := meta.choose_tasks(v_pipeline, tasks, null, null, '{}');
  v_site meta.etl_site;
  v_task meta.etl_task_config;
  v_check meta.etl_check;
  v_span tstzmultirange;
  v_checks meta.etl_check[];
  v_spans tstzmultirange[];
  v_results meta.etl_check_result[];
begin
  perform meta.check_name('site', run_checks.site_id::text, array(select s.site_id::text from meta.etl_site as s where s.pipeline = v_pipeline))
  where run_checks.site_id is not null;

  for v_site in
    select (meta.site(s.pipeline, s.site_id)).* from meta.etl_site as s
    where s.pipeline = v_pipeline and s.site_id = coalesce(run_checks.site_id, s.site_id) order by s.site_id
  loop
    -- All are evaluated first, since keeping a result may take the site's lock.
    v_checks := array(select meta.checks_of(v_tasks));
    v_spans := '{}';
    v_results := '{}';
    foreach v_check in array v_checks loop
      v_task := meta.task(v_check.task_code);
      v_span := case
        when meta.follows_windows(v_check, v_task) then meta.widen(
          (etl.covered(v_task.task_code, v_site.site_id) + case when v_task.targets = '{}' then meta.rebuild_span(v_task, v_site) else '{}' end)
          * tstzmultirange(meta.parse_window(meta.moment_text(window_start), meta.moment_text(window_end), v_site)),
          case when v_task.is_windowed then v_task.grain else 'day' end, v_site)
        when v_task.targets = '{}' or (meta.data_span(v_task.task_code, v_site)).has_data then '{(,)}' else '{}' end;
      -- The rows of a blocked window are not in the table, so what is there cannot clear it.
      select v_span - coalesce(range_agg(r.span), '{}') into v_span from meta.etl_check_result as r
      where r.is_open and r.site_id = v_site.site_id and r.check_name = v_check.check_name and v_check.blocking and r.run_id is not null and v_task.targets <> '{}';

      v_spans := array_append(v_spans, v_span);
      v_results := v_results || array(select r from unnest(v_span) as span, meta.evaluate_check(v_check, v_task, v_site, span) as r);
    end loop;

    for i in 1 .. cardinality(v_checks) loop
      v_check := v_checks[i];
      v_task := meta.task(v_check.task_code);
      perform meta.keep_results(array(select r from unnest(v_results) as r where r.check_name = v_check.check_name), v_spans[i], v_site, null);
      return query
      select v_check.check_name, v_check.task_code, v_site.site_id, count(*), coalesce(jsonb_agg(jsonb_build_object(
          'window_start', to_char(lower(r.span) at time zone v_site.time_zone, case v_task.grain when 'hour' then 'YYYY-MM-DD HH24:MI' else 'YYYY-MM-DD' end),
          'status', r.status, 'failed_rows', r.failed_rows, 'message', r.message, 'sample', r.sample) order by r.span desc), '[]')
      from meta.etl_check_result as r
      where r.is_open and r.site_id = v_site.site_id and r.check_name = v_check.check_name
        and r.span && meta.parse_window(meta.moment_text(window_start), meta.moment_text(window_end), v_site);
    end loop;
    perform meta.lock_site(v_pipeline, v_site.site_id);
    perform meta.review_checks(v_pipeline, v_site.site_id);
  end loop;
end $$;
comment on function etl.run_checks is 'Runs checks on the stored data, changed or not, keeps the results, and returns the failing windows of each check and site.';
