-- A checksum of all that a model's rows depend on besides data, and of what its marks stand for.
create or replace function meta.model_meaning(
  p_model meta.etl_model, p_query meta.model_query, p_chosen meta.model_trace[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return meta.checksum(concat(p_query.meaning, p_query.hidden_tables, p_chosen, p_model.table_oid::oid,
    array(select meta.table_layout(meta.find_table(name)) from unnest(p_query.tables || p_query.hidden_tables) as name),
    meta.table_layout(p_model.table_oid), p_model.unique_key, p_model.is_read_anew,
    (meta.site(p_model.pipeline, null)).time_zone,
    (select min(site_id) from meta.etl_site where pipeline = p_model.pipeline and p_model.is_by_site)));
end $$;
