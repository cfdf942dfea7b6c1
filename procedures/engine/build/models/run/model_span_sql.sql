-- The query for the days, in the pipeline's calendar, on which some rows of a model lie.
create or replace function meta.model_span_sql(p_model meta.etl_model, p_time_column text, p_rows text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_calendar meta.etl_site := meta.site(p_model.pipeline, null);
begin
  return format($sql$
    select meta.span_of_days(range_agg(daterange(day, day + 1)), %1$L, %2$L)
    from (select distinct etl.business_day(%3$s, %1$L, %2$L) from %4$s as r) as days (day) where day is not null$sql$,
    v_calendar.time_zone, v_calendar.day_start, meta.moment_sql(p_model.table_oid, p_time_column, v_calendar), p_rows);
end $$;
