-- The functions that the console must not call for a login. See meta.revealing_functions.
create or replace function meta.console_revealing()
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(select rtrim(table_name, '()') from meta.etl_revealing where table_name like '%()')
$$;
