-- Whether a table is distributed, or a view of ODS whose table is.
create or replace function meta.lies_on_nodes(p_table_name text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return meta.is_distributed(meta.table_behind(meta.find_table(p_table_name)));
end $$;
