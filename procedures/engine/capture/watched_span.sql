-- meta.data_span for a watched table: the days of its rows. Rows that hold for a stretch of time bring no day.
create or replace function meta.watched_span(
  p_table_name text, p_site meta.etl_site, out has_data boolean, out span tstzmultirange)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_time_column text := (select time_column from meta.etl_table where table_name = p_table_name and end_column is null);
  v_site_column text := (
    select (meta.describe_table(p_table_name::regclass)).site_column from meta.etl_pipeline
    where name = p_site.pipeline and has_sites);
begin
  execute format($sql$
    select count(*) > 0, range_agg(tstzrange(etl.day_start(day, $1, $2), etl.day_start(day + 1, $1, $2)))
      filter (where day is not null)
    from (select distinct etl.business_day(%s, $1, $2) from %s where %s) as days (day)$sql$,
    coalesce(meta.moment_sql(p_table_name::regclass, v_time_column, p_site), 'null'), p_table_name::regclass,
    coalesce(quote_ident(v_site_column) || ' = $3', 'true'))
  into has_data, span using p_site.time_zone, p_site.day_start, p_site.site_id;
end $$;
