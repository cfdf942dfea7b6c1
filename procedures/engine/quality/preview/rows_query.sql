-- A query for a table's rows at some sites. A row that is rewritten has a new place, so the rest need no comparing.
create or replace function meta.rows_query(p_table regclass, p_site_ids bigint[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('select concat(t.tableoid, t.ctid, t.xmin) as place, (t.*)::%1$s as content from %1$s as t %2$s', p_table,
    case when exists (select from pg_attribute where attrelid = p_table and attname = 'site_id' and atttypid = 'bigint'::regtype)
      and p_site_ids <> '{0}' then format('where t.site_id = any (%L)', p_site_ids) end)
$$;
