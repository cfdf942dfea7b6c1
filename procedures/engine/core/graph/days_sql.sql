-- The query for the days of a calendar on which some rows of a table lie. It gives NULL if there are none.
create or replace function meta.days_sql(p_table regclass, p_time_column text, p_rows text, p_calendar meta.etl_site)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return format($sql$
    select meta.span_of_days(range_agg(daterange(day, day + 1)), %1$L, %2$L)
    from (select distinct etl.business_day(%3$s, %1$L, %2$L) from %4$s as r) as days (day) where day is not null$sql$,
    p_calendar.time_zone, p_calendar.day_start, meta.moment_sql(p_table, p_time_column, p_calendar), p_rows);
end $$;
