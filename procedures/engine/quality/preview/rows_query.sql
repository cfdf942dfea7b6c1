-- A query for a table's rows at some sites.
create or replace function meta.rows_query(p_table regclass, p_site_ids bigint[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('select * from %s %s', p_table,
    case when site_column is not null and p_site_ids <> '{0}'
      then format('where %I = any (%L::bigint[])', site_column, p_site_ids) end)
  from meta.describe_table(p_table)
$$;
