-- Keeps how far a run has come.
create or replace function meta.end_copy(p_copy meta.etl_copy)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  update meta.etl_copy set
    filled_to = p_copy.filled_to, filled_count = p_copy.filled_count, updated_to = p_copy.updated_to,
    read_at = p_copy.read_at, compared_at = p_copy.compared_at, request_id = p_copy.request_id,
    lost_columns = array(
      select name from unnest(meta.column_names(table_oid)) as name
      where name <> all (meta.column_names(source::regclass))
        and (kind = 'copy' or name <> all (meta.version_columns())))
  where table_name = p_copy.table_name
$$;
