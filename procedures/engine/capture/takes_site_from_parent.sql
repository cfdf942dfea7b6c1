-- Whether a watched table's rows have no site of their own, and count for that of a parent.
create or replace function meta.takes_site_from_parent(p_table_name text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return coalesce((
    select min(w.ordinality) > 1 from meta.watch_chain(p_table_name) with ordinality as w
    where (meta.describe_table(meta.find_table(w.table_name))).site_column is not null), false);
end $$;
