-- The windows within p_span in which a task's tables hold rows.
create or replace function meta.stray_span(p_task meta.etl_task_config, p_site meta.etl_site, p_span tstzmultirange)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_query text;
  v_found tstzmultirange;
  v_all tstzmultirange := '{}';
begin
  for v_query in
    select format(
      'select range_agg(tstzrange(m, m, ''[]'')) '
      'from (select distinct %s from (%s) as r) as moments (m) where m is not null',
      meta.moment_sql(t.target, t.time_column, p_site), meta.rows_sql(t.target, t.time_column, p_site, span))
    from meta.compared_tables(p_task) as t, unnest(p_span) as span
    where t.time_column is not null
  loop
    execute v_query into v_found;
    v_all := v_all + meta.widen(v_found, p_task.grain, p_site);
  end loop;
  return v_all;
end $$;
