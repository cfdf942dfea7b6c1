-- Names a task, its site and the first stretch of a span for people, and counts the other stretches.
create or replace function meta.describe_span(p_task_code text, p_site_id bigint, p_span tstzmultirange)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_stretches tstzrange[] := array(select unnest(p_span));
  v_run meta.etl_run;
begin
  v_run.task_code := p_task_code;
  v_run.site_id := p_site_id;
  v_run.window_start := lower(v_stretches[1]);
  v_run.window_end := upper(v_stretches[1]);
  return concat(meta.describe_run(v_run), ' (and ' || nullif(greatest(cardinality(v_stretches) - 1, 0), 0) || ' more)');
end $$;
