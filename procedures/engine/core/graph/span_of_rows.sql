-- The windows of a grain, within p_span, in which a table has rows at a site.
create or replace function meta.span_of_rows(
  p_table regclass, p_time_column text, p_grain text, p_site meta.etl_site, p_span tstzrange)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_found tstzmultirange;
begin
  execute format(
    'select range_agg(tstzrange(m, m, ''[]'')) '
    'from (select distinct %s from (%s) as r) as moments (m) where m is not null',
    meta.moment_sql(p_table, p_time_column, p_site), meta.rows_sql(p_table, p_time_column, p_site, p_span))
  into v_found;
  return meta.widen(v_found, p_grain, p_site);
end $$;
