-- Whether a model may show what a withheld column holds: by its query, or by the functions that read tables for it.
create or replace function meta.model_reveals(p_model meta.etl_model, p_query meta.model_query)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_query.reveals_hidden or p_query.hidden_tables = '{}' and p_query.outside_call is null then
    return p_query.reveals_hidden;
  end if;
  return meta.code_reveals(
    meta.code_behind(array(
      select to_regprocedure(name)::oid from unnest(p_query.objects) as name where name like '%)')),
    array(select meta.find_table(name) from unnest(p_query.objects) as name where name not like '%)'),
    p_model.table_oid, array(select w from meta.withheld_columns as w));
end $$;
