-- The name that a foreign table's column has on the other server.
create or replace function meta.remote_column(p_table regclass, p_column text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(
    (select option_value from pg_options_to_table(attfdwoptions) where option_name = 'column_name'), attname)
  from pg_attribute where attrelid = p_table and attname = p_column
$$;
