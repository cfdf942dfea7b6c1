-- The statement that inserts all rows of a copy of a table, as they are.
create or replace function meta.copy_rows_sql(p_copy regclass, p_table regclass)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('insert into %1$s (%2$s) overriding system value select %2$s from %3$s',
    p_table, string_agg(quote_ident(attname), ', ' order by attnum), p_copy)
  from pg_attribute where attrelid = p_table and attnum > 0 and not attisdropped and attgenerated = ''
$$;
