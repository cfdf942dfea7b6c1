-- The windows within p_span in which a task's tables hold rows.
create or replace function meta.stray_span(p_task meta.etl_task_config, p_site meta.etl_site, p_span tstzmultirange)
returns tstzmultirange language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(range_agg(meta.span_of_rows(t.target, t.time_column, p_task.grain, p_site, span)), '{}')
  from meta.compared_tables(p_task) as t, unnest(p_span) as span
  where t.time_column is not null
$$;
