-- Whether an index of a table can find rows by a column: it comes first, or after site_id. A view cannot have one.
create or replace function meta.has_index_on(p_table_name text, p_column text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := meta.find_table(p_table_name);
begin
  return v_table is null or v_table <> meta.table_behind(v_table) or exists (
    select from pg_index as i
    join pg_attribute as first on first.attrelid = i.indrelid and first.attnum = i.indkey[0]
    left join pg_attribute as second on second.attrelid = i.indrelid and second.attnum = i.indkey[1]
    where i.indrelid = v_table and i.indisvalid
      and (first.attname = p_column or first.attname = 'site_id' and second.attname = p_column));
end $$;
