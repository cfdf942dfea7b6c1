-- The date and time columns of a table.
create or replace function meta.time_columns(p_table regclass)
returns setof text language sql stable as $$
  select attname::text from pg_catalog.pg_attribute
  where attrelid = p_table and attnum > 0 and atttypid = any ('{date,timestamp,timestamptz}'::regtype[])
$$;
