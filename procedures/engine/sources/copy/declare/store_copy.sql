-- Keeps a declaration. After a change in what is read, the next run reads all of it.
create or replace function meta.store_copy(p_copy meta.etl_copy)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.keep_restrictions(c) from meta.etl_copy as c
  where table_oid = p_copy.table_oid and source <> p_copy.source;
  delete from meta.etl_copy
  where table_name = p_copy.table_name and (table_oid, source, key_columns, updated_column)
    is distinct from (p_copy.table_oid, p_copy.source, p_copy.key_columns, p_copy.updated_column);

  insert into meta.etl_copy as c (
    table_name, table_oid, kind, task_code, source, key_columns, updated_column, overlap, piece_rows)
  values (p_copy.table_name, p_copy.table_oid, p_copy.kind, p_copy.task_code, p_copy.source, p_copy.key_columns,
    p_copy.updated_column, p_copy.overlap, p_copy.piece_rows)
  on conflict (table_name) do update
  set task_code = excluded.task_code, overlap = excluded.overlap, piece_rows = excluded.piece_rows;
end $$;
