-- The days on which a model has rows, for meta.data_span.
create or replace function meta.model_span(p_model meta.etl_model, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_time_column text := (meta.describe_table(p_model.table_oid)).time_column;
  v_span tstzmultirange;
begin
  if v_time_column is not null then
    execute meta.model_span_sql(p_model, v_time_column, format('(select * from %s as t where %s)',
      p_model.table_oid, meta.site_condition_sql(p_model, p_site.site_id, 't')))
    into v_span;
  end if;
  return meta.span_for_reader(v_span, meta.site(p_model.pipeline, null), p_site);
end $$;
