-- The query for a site's rows, of any window, whose p_columns equal those of a row of the query p_rows.
-- Rows of another window that is waiting to be redone do not count: the record may have moved.
create or replace function meta.twins_sql(
  p_check meta.etl_check, p_site meta.etl_site, p_span tstzrange, p_columns text, p_rows text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := p_check.target;
  v_all_rows text := meta.rows_sql(v_table, null, p_site, p_span);
  v_is_twin text := format('(%1$s) in (select %1$s from (%2$s) as w)', p_columns, p_rows);
  v_is_stale text := format('%s <@ %L::tstzmultirange',
    meta.moment_sql(v_table, p_check.time_column, p_site),
    meta.stale_of(p_check.task_code, p_site.site_id) - tstzmultirange(p_span));
begin
  return format('select * from (%s) as r where %s and (%s) is not true', v_all_rows, v_is_twin, v_is_stale);
end $$;
