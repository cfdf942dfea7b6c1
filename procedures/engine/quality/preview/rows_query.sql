-- A query for a table's rows at some sites.
create or replace function meta.rows_query(p_table regclass, p_site_ids bigint[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('select * from %s %s', p_table,
    case when meta.column_type(p_table, 'site_id') = 'bigint' and p_site_ids <> '{0}'
      then format('where site_id = any (%L)', p_site_ids) end)
$$;
