-- Keeps one incident open for each check that fails at a site. A blocked window has its failed run's instead.
-- A failure that nobody has looked at again for a week lapses, so that one old bad bill does not hide the next.
create or replace function meta.review_checks(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_lapses_after constant interval := '7 days';
  v_failure record;
  v_failing text[] := '{}';
begin
  for v_failure in
    select distinct on (r.check_name) r.check_name, c.task_code, r.span, r.message
    from meta.etl_check_result as r
    join meta.etl_check as c using (check_name)
    join meta.etl_task_config as t using (task_code)
    where r.is_open and r.site_id = p_site_id and r.checked_at > now() - c_lapses_after
      and (not c.blocking or r.run_id is null) and c.enabled and t.pipeline = p_pipeline
    order by r.check_name, r.span desc
  loop
    v_failing := v_failing || v_failure.check_name;
    perform meta.open_incident(p_pipeline, p_site_id, 'check', v_failure.check_name, v_failure.task_code,
      format('%s: the check %s failed: %s', meta.describe_run(r), v_failure.check_name, v_failure.message))
    from jsonb_populate_record(null::meta.etl_run, jsonb_build_object(
      'task_code', v_failure.task_code, 'site_id', p_site_id,
      'window_start', lower(v_failure.span), 'window_end', upper(v_failure.span))) as r;
  end loop;

  update meta.etl_incident set resolved_at = clock_timestamp()
  where site_id = p_site_id and pipeline = p_pipeline and kind = 'check' and resolved_at is null
    and subject <> all (v_failing);
end $$;
