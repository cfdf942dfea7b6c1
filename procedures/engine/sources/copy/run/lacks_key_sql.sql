-- The condition that a source's row has a NULL in its key. It is NULL if the source's columns rule that out.
create or replace function meta.lacks_key_sql(p_copy meta.etl_copy)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select string_agg(format('%I is null', attname), ' or ') from pg_attribute
  where attrelid = p_copy.source::regclass and attname = any (p_copy.key_columns) and not attnotnull
$$;
