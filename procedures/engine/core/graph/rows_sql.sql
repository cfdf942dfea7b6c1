-- The query for a table's rows of one site and span. With no time column it is all the site's rows.
create or replace function meta.rows_sql(p_table regclass, p_time_column text, p_site meta.etl_site, p_span tstzrange)
returns text language sql stable set search_path = pg_catalog, pg_temp set datestyle = 'ISO, YMD' as $$
  select concat(format('select * from %s as t where true', p_table),
    coalesce(
      (select ' and ' || meta.site_condition_sql(m, p_site.site_id, 't') from meta.etl_model as m
       where m.table_oid = p_table and m.pipeline = p_site.pipeline and m.is_by_site),
      (select format(' and site_id = %L', p_site.site_id) from meta.etl_pipeline
       where name = p_site.pipeline and has_sites and meta.column_type(p_table, 'site_id') is not null)),
    (select string_agg(format(' and %I %s %L', p_time_column, b.operator, case a.atttypid
        when 'date'::regtype then b.day::text
        when 'timestamp'::regtype then (b.moment at time zone p_site.time_zone)::text
        else b.moment::text end), '')
     from pg_attribute as a, (values
       ('>=', lower(p_span), etl.business_day(lower(p_span), p_site.time_zone, p_site.day_start)),
       ('<', upper(p_span),
         etl.business_day(upper(p_span) - interval '1 microsecond', p_site.time_zone, p_site.day_start) + 1)
     ) as b (operator, moment, day)
     where a.attrelid = p_table and a.attname = p_time_column and b.moment is not null))
$$;
