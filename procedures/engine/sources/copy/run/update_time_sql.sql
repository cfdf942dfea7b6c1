-- A moment as a constant of the updated_column's own type, which every wrapper can send to its server.
create or replace function meta.update_time_sql(p_copy meta.etl_copy, p_moment timestamptz)
returns text language sql stable set search_path = pg_catalog, pg_temp set timezone = 'UTC' set datestyle = 'ISO' as $$
  select format('%L::%s', p_moment, meta.column_type(p_copy.source::regclass, p_copy.updated_column))
$$;
