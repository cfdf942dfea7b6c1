-- The query for the days, in the pipeline's calendar, on which some rows of a model lie.
create or replace function meta.model_span_sql(p_model meta.etl_model, p_time_column text, p_rows text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return meta.days_sql(p_model.table_oid, p_time_column, p_rows, meta.site(p_model.pipeline, null));
end $$;
