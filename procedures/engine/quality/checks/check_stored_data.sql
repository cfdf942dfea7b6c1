-- Runs checks on what a site has stored of a window, and keeps the results.
create or replace function meta.check_stored_data(
  p_checks meta.etl_check[], p_site meta.etl_site, p_start text, p_end text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_check meta.etl_check;
  v_task meta.etl_task_config;
  v_span tstzmultirange;
  v_spans tstzmultirange[] := '{}';
  v_results meta.etl_check_result[] := '{}';
begin
  -- All are evaluated first, since keeping a result may take the site's lock.
  foreach v_check in array p_checks loop
    v_task := meta.task(v_check.task_code);
    v_span := meta.span_to_check(v_check, v_task, p_site, p_start, p_end);
    v_spans := array_append(v_spans, v_span);
    v_results := v_results || array(
      select r from unnest(v_span) as span, meta.evaluate_check(v_check, v_task, p_site, span) as r);
  end loop;

  for i in 1 .. cardinality(p_checks) loop
    perform meta.keep_results(
      array(select r from unnest(v_results) as r where r.check_name = p_checks[i].check_name),
      v_spans[i], p_site, null);
  end loop;
end $$;
