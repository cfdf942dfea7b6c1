-- For a model whose sources were just stored: notes whether it reveals a hidden column. Of the restrictions that it had
-- before, those that its query no longer calls for stay with its old rows.
create or replace function meta.restrict_model(p_model meta.etl_model, p_query meta.model_query, p_before text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update meta.etl_model set reveals_hidden = meta.model_reveals(p_model, p_query)
  where table_name = p_model.table_name;

  delete from meta.etl_lineage
  where task_code = p_model.task_code and access = 'read'
    and coalesce(pg_partition_root(meta.find_table(table_name))::text, table_name)
      <> all (p_query.objects || p_model.table_name);

  perform meta.restrict_old_rows(p_model.table_oid,
    array(select unnest(p_before) except select unnest(meta.restrictions(p_model.table_oid))));
end $$;
