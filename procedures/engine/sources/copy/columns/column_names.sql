create or replace function meta.column_names(p_table regclass)
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select attname::text from pg_attribute where attrelid = p_table and attnum > 0 and not attisdropped order by attnum)
$$;
