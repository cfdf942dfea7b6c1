-- The expression that reads a date or time column as a moment in a site's calendar. An infinite one gives NULL.
create or replace function meta.moment_sql(p_table regclass, p_time_column text, p_site meta.etl_site)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('case when isfinite(%1$I) then ' || case atttypid
    when 'date'::regtype then 'etl.day_start(%1$I, %2$L, %3$L)'
    when 'timestamp'::regtype then '%1$I at time zone %2$L'
    else '%1$I' end || ' end',
    attname, p_site.time_zone, p_site.day_start)
  from pg_attribute where attrelid = p_table and attname = p_time_column
$$;
