-- The expression that reads a date or time column as a moment in a site's calendar. It gives NULL for one that
-- is infinite, or so near the ends of the calendar that its day's edges could not be worked out.
create or replace function meta.moment_sql(p_table regclass, p_time_column text, p_site meta.etl_site)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('case when %1$I between ''4000-01-01 BC'' and ''200000-01-01'' then ' || case atttypid
    when 'date'::regtype then 'etl.day_start(%1$I, %2$L, %3$L)'
    when 'timestamp'::regtype then '%1$I at time zone %2$L'
    else '%1$I' end || ' end',
    attname, p_site.time_zone, p_site.day_start)
  from pg_attribute where attrelid = p_table and attname = p_time_column
$$;
